#include "shared/conquest/fights.hpp"

namespace guandu::conquest {
namespace {

// A war speciality heals if its skill does, and otherwise strikes.
std::optional<AutoSkill> auto_skill_of(const battle::Levy& levy, const Definitions& defs) {
  const Skill* skill = find_by_id(defs.skills, levy.skill_id);
  if (skill == nullptr) return std::nullopt;
  if (skill->kind == SkillKind::heal) {
    return AutoSkill{.kind = AutoSkill::Kind::heal, .chance = 25, .amount = 30};
  }
  return AutoSkill{.kind = AutoSkill::Kind::strike, .chance = 25, .count = 2};
}

autobattle::LineUps line_ups_of(const Armies& armies, const Definitions& defs) {
  autobattle::LineUps sides;
  for (const Team team : both_teams) {
    auto& side = sides[index_of(team)];
    for (const Company& company : armies[index_of(team)]) {
      const battle::Levy& levy = company.levy;
      side.push_back(autobattle::fighter_of(
          {.name = levy.name, .class_id = levy.class_id, .slot = static_cast<int>(side.size())},
          levy.stats, auto_skill_of(levy, defs)));
    }
  }
  return sides;
}

int thousandths_lost(int hp_before, int hp_after) {
  return std::max(0, hp_before - hp_after) * whole_company / hp_before;
}

}  // namespace

autobattle::Record fight_automatically(const Armies& armies, const Definitions& defs,
                                       Stream stream) {
  return autobattle::fight(line_ups_of(armies, defs), {}, std::move(stream));
}

SiegeResult result_of(const autobattle::Record& record) {
  SiegeResult result{.captured = record.outcome == autobattle::Outcome::win};
  for (const Team team : both_teams) {
    for (const autobattle::Figure& figure : record.figures[index_of(team)]) {
      result.lost[index_of(team)].push_back(
          thousandths_lost(figure.hp, autobattle::hp_at_the_end(record, team, figure)));
    }
  }
  return result;
}

int percent_to_capture(const Armies& armies, const Definitions& defs) {
  const autobattle::LineUps sides = line_ups_of(armies, defs);
  Stream stream("odds");
  const auto dice = [&](int faces) { return stream.between(0, faces - 1); };
  constexpr int trials = 20;
  int wins = 0;
  for (int trial = 0; trial < trials; ++trial) {
    wins += autobattle::fight(sides, {}, dice).outcome == autobattle::Outcome::win ? 1 : 0;
  }
  return 100 * wins / trials;
}

battle::Setup battle_between(const Armies& armies, const std::string& battlefield,
                             const Seed& seed) {
  battle::Setup setup{.origin = {.scenario_id = battlefield, .seed = seed}};
  for (const auto& army : armies) {
    for (const Company& company : army) setup.origin.levies.push_back(company.levy);
  }
  return setup;
}

// A team's first units are its levies, in order; any others came by the battlefield's events.
SiegeResult result_of(const battle::State& state) {
  SiegeResult result{.captured = state.flow.winner == Team::player};
  for (const battle::Levy& levy : state.origin.levies) {
    std::vector<int>& lost = result.lost[index_of(levy.team)];
    auto before = std::ssize(lost);
    const auto unit = std::ranges::find_if(state.units, [&](const battle::Unit& other) {
      return other.team() == levy.team && before-- == 0;
    });
    lost.push_back(
        unit == state.units.end() ? 0 : thousandths_lost(levy.stats[Stat::hp], unit->status.hp));
  }
  return result;
}

}  // namespace guandu::conquest

#include "tests/twins/contact.hpp"

#include "shared/battle/skills.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::test {
namespace {

using battle::State;
using battle::Step;
using battle::Unit;

// A side always witnesses its own units' steps.
std::vector<Pose> poses_of(const State& before, const Step& step, const Unit& unit) {
  std::vector<Pose> poses;
  if (unit.fielded()) poses.push_back(unit.pose());
  const bool existed = static_cast<std::size_t>(unit.id) <= before.units.size();
  if (existed && before.unit(unit.id).fielded()) poses.push_back(before.unit(unit.id).pose());
  for (const battle::Cue& cue : battle::cues_for(step, battle::vantage_of(unit.team()))) {
    const auto* walked = std::get_if<battle::Walked>(&cue);
    if (walked == nullptr || walked->unit != unit.id) continue;
    for (std::size_t at = 1; at < walked->path.size(); ++at) {
      poses.push_back({walked->path[at], facing_towards(walked->path[at - 1], walked->path[at])});
    }
  }
  return poses;
}

bool covers(const State& state, const Unit& watcher, Pose pose, Cell cell, bool crouching) {
  const Perception& senses = watcher.identity.perception;
  if (!state.map().barriers.has_clear_line(pose.cell, cell)) return false;
  if (distance(pose.cell, cell) <= senses.around) return true;
  const auto [forward, sideways] = bearing_of(cell, pose);
  const int margin = crouching ? 1 : 0;
  return forward >= 1 && forward <= senses.sight - margin && sideways <= forward - margin;
}

bool catches_sight(const State& before, const Step& step, const State& after, const Unit& watcher,
                   Pose pose) {
  return std::ranges::any_of(after.units, [&](const Unit& foe) {
    // An invisible one that has been bumped can be seen until its next step.
    const bool existed = static_cast<std::size_t>(foe.id) <= before.units.size();
    const bool stays_concealed = foe.concealed() && (!existed || before.unit(foe.id).concealed());
    if (!is_secret(foe, watcher.team()) || stays_concealed) return false;
    return std::ranges::any_of(poses_of(before, step, foe), [&](Pose place) {
      return covers(after, watcher, pose, place.cell, foe.status.crouching);
    });
  });
}

std::vector<battle::Pile> piles_on(const State& state, const std::set<Cell>& cells) {
  std::vector<battle::Pile> piles = state.objects.piles;
  std::erase_if(piles, [&](const battle::Pile& pile) { return !cells.contains(pile.cell); });
  return piles;
}

bool secret_has_raised_an_emergency(const State& state, Team viewer) {
  return std::ranges::any_of(state.flow.emergencies, [&](const battle::Emergency& emergency) {
    return std::ranges::any_of(state.units, [&](const Unit& foe) {
      const auto* record = find_where(foe.mind.records, &battle::Record::subject, emergency.unit);
      return is_secret(foe, viewer) && record != nullptr &&
             record->awareness == battle::Awareness::seen;
    });
  });
}

}  // namespace

bool is_secret(const Unit& unit, Team viewer) {
  return unit.team() != viewer && !unit.identity.key.starts_with(decoy_key);
}

bool is_hidden(const State& state, const Unit& foe, Team viewer) {
  if (foe.concealed()) return true;
  return state.rules().fog && std::ranges::none_of(state.units, [&](const Unit& watcher) {
           return watcher.team() == viewer && watcher.fielded() &&
                  covers(state, watcher, watcher.pose(), foe.position(), foe.status.crouching);
         });
}

void Contact::watch(const State& before, const battle::Command& command, const Step& step,
                    const State& after) {
  if (after.flow.stage == battle::Stage::deployment) return;
  const Grid<std::uint16_t>& grid = after.map().cells;
  for (const Unit& unit : after.units) {
    if (unit.team() != viewer_) continue;
    for (const Pose pose : poses_of(before, step, unit)) {
      touched_ = touched_ || catches_sight(before, step, after, unit, pose);
      for (const Cell cell : cells_around(pose.cell, {0, 99}, grid.width(), grid.height())) {
        if (!after.rules().fog || covers(after, unit, pose, cell, false)) covered_.insert(cell);
      }
    }
  }
  for (const battle::Cue& cue : battle::cues_for(step, battle::vantage_of(opponent_of(viewer_)))) {
    const auto* walked = std::get_if<battle::Walked>(&cue);
    if (walked == nullptr || !after.unit(walked->unit).identity.key.starts_with(decoy_key))
      continue;
    decoy_walked_.insert(decoy_walked_.end(), walked->path.begin(), walked->path.end());
  }
  for (const battle::Witnessed& told : step.cues) {
    touched_ = touched_ || is_touched_by_cue(before, told.cue);
  }
  touched_ = touched_ || is_touched_by_deed(before, command, step, after) ||
             secret_has_raised_an_emergency(after, viewer_);
}

bool Contact::is_heard(const State& state, Cell source, int noise) const {
  return noise > 0 && std::ranges::any_of(state.units, [&](const Unit& unit) {
           return unit.team() == viewer_ && unit.fielded() &&
                  distance(unit.position(), source) <= noise + unit.identity.perception.hearing;
         });
}

bool Contact::is_touched_by_cue(const State& before, const battle::Cue& cue) const {
  if (std::holds_alternative<battle::Bumped>(cue)) return true;
  const auto* sprung = std::get_if<battle::TrapSprung>(&cue);
  if (sprung == nullptr) return false;
  return std::ranges::any_of(before.objects.traps, [&](const battle::Trap& trap) {
    const Skill& skill = before.defs().skills.at(trap.skill_id);
    return trap.cell == sprung->cell && (trap.team == viewer_ || covered_.contains(trap.cell) ||
                                         skill.noise > 0 || skill.shape == Shape::radius);
  });
}

bool Contact::is_touched_by_deed(const State& before, const battle::Command& command,
                                 const Step& step, const State& after) const {
  const UnitId id = battle::unit_of(command.order);
  if (id == UnitId::none) return false;
  const Unit& actor = before.unit(id);
  if (!is_secret(actor, viewer_)) {
    // The decoy has been caught in a trap, perhaps out of sight.
    return std::holds_alternative<battle::Move>(command.order) &&
           after.unit(id).status.hp != actor.status.hp;
  }
  const bool reaches_others = std::ranges::any_of(step.after.units, [&](const auto& change) {
    const Unit& unit = after.unit(change.id);
    return !is_secret(unit, viewer_) && (change.status || (change.mind && unit.team() != viewer_));
  });
  if (reaches_others || std::holds_alternative<battle::Attack>(command.order)) return true;
  if (step.after.objects && before.objects.piles != after.objects.piles) {
    return covered_.contains(actor.position());
  }
  const auto* use = std::get_if<battle::UseSkill>(&command.order);
  if (use == nullptr) return false;
  const Skill& skill = before.defs().skills.at(use->skill_id);
  if (skill.kind == SkillKind::trap) return false;
  const battle::Casting casting =
      battle::casting_of({before, actor.team()}, actor, actor.position(), skill, use->aim);
  return is_heard(before, actor.position(), skill.noise) ||
         (skill.kind != SkillKind::shout &&
          std::ranges::any_of(battle::coverage_of({before, viewer_}, casting).cells,
                              [&](Cell cell) { return covered_.contains(cell); }));
}

bool Contact::made(const State& state, const Contact& other, const State& twin) const {
  const auto health_of_decoys = [](const State& game) {
    std::vector<int> health;
    for (const Unit& unit : game.units) {
      if (unit.identity.key.starts_with(decoy_key)) health.push_back(unit.status.hp);
    }
    return health;
  };
  // A secret may have stood in the way of a shot.
  return touched_ || other.touched_ || decoy_walked_ != other.decoy_walked_ ||
         health_of_decoys(state) != health_of_decoys(twin) ||
         piles_on(state, covered_) != piles_on(twin, covered_);
}

}  // namespace guandu::test

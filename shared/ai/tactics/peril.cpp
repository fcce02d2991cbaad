#include "shared/ai/tactics/peril.hpp"

#include "shared/battle/skills.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;

// After this many turns without a blow, not even a likely defeat holds a unit back.
constexpr int turns_to_despair = 2;
// After this many turns of fighting it counts for half, so that two careful sides get on with it.
constexpr int turns_to_weariness = 4;
// Going in, a unit expects this many allies beside it to share the blows.
constexpr int usual_company = 3;
// A commander who is left alone has to take his chance in the end.
constexpr int commanders_patience = 6;

bool has_nobody_to_send(const Situation& situation) {
  return std::ranges::none_of(situation.view.units(), [&](const Unit& ally) {
    return ally.fielded() && ally.team() == situation.view.side() && ally.identity.controllable &&
           !contains(situation.goals.precious, ally.id);
  });
}

}  // namespace

Peril::Peril(const Situation& situation, const Unit& unit, Stance stance)
    : situation_(situation), unit_(unit), precious_(contains(situation.goals.precious, unit.id)) {
  const battle::View& view = situation.view;
  const int caution = situation.temper.caution;
  if (stance == Stance::flee || (stance == Stance::free && situation.goals.only_has_to_last())) {
    fear_of_wounds_ = fear_of_defeat_ = std::min(100, 5 * caution);
  } else if (stance == Stance::free) {
    company_ = situation.holds_back() ? 0 : usual_company;
    fear_of_wounds_ = situation.holds_back() ? 100 : 0;
    fear_of_defeat_ = situation.turns_idle >= turns_to_despair
                          ? 0
                          : caution / (situation.turns_engaged > turns_to_weariness ? 2 : 1);
  }
  if (precious_ && stance == Stance::free) {
    const bool gambles =
        situation.turns_idle >= commanders_patience && has_nobody_to_send(situation);
    fear_of_defeat_ = gambles ? 0 : 100;
  }

  for (const Threat* threat : situation.threats.near(unit.position(), unit.sheet().move)) {
    const Unit& foe = *threat->foe;
    Menace menace{threat, 0};
    menace.damage_and_chance.resize(view.map().palette.size());
    if (unit.sheet().range.covers(1)) {
      const battle::Blow counter =
          battle::weapon_blow(view, unit, foe, foe.position(), view.defs().rules.counter_percent);
      menace.countered = situation.scales.of_hp(foe, std::min(counter.damage, foe.status.hp)) *
                         counter.hit_percent / 100;
    }
    menaces_.push_back(std::move(menace));
  }
}

int Peril::open_sides_of(Cell cell) const {
  const Map& map = situation_.view.map();
  return static_cast<int>(std::ranges::count_if(all_facings, [&](Facing side) {
    const Cell next = ahead_of(cell, side);
    return map.has(next) && !map.barriers.has_wall(cell, side) &&
           !situation_.threats.is_held(next) && can_stand(map, next, unit_.sheet().move_type);
  }));
}

Peril::Onslaught Peril::onslaught_on(Cell cell) const {
  const battle::View& view = situation_.view;
  Onslaught onslaught;
  int close_blows = 0;
  for (const Menace& menace : menaces_) {
    const Threat& threat = *menace.threat;
    const std::uint8_t ways = threat.ways[cell];
    if (ways == 0) continue;
    auto& weapon = menace.damage_and_chance[view.map().cells[cell]];
    if (!weapon) {
      const battle::Blow blow = battle::weapon_blow(view, *threat.foe, unit_, cell, 100);
      weapon = {blow.damage, blow.hit_percent};
    }
    auto [damage, chance] = ways == Threat::by_skill ? std::pair(0, 0) : *weapon;
    bool close = (ways & Threat::afar) == 0;
    if ((ways & Threat::by_skill) != 0) {
      const int force = threat.skill->power + threat.foe->stat(threat.skill->stat);
      const int by_skill =
          battle::skill_damage(*threat.skill, force, unit_, view.map().terrain_at(cell));
      if (by_skill >= damage) std::tie(damage, chance, close) = std::tuple(by_skill, 100, false);
    }
    const int targets = 1 + std::max(company_, threat.prey);
    onslaught.blows.push_back({threat.foe->id, damage, damage * chance / targets,
                               close ? menace.countered / targets : 0, close});
    close_blows += close ? 1 : 0;
  }

  // Only as many can strike hand to hand as there are cells to stand on. The weakest stay out.
  for (int excess = close_blows < 2 ? 0 : close_blows - std::max(1, open_sides_of(cell));
       excess > 0; --excess) {
    onslaught.blows.erase(std::ranges::min_element(
        onslaught.blows, {},
        [](const Onslaught::Blow& blow) { return std::pair(!blow.needs_a_side, blow.damage); }));
  }
  return onslaught;
}

Worth Peril::cost_of(const Onslaught& onslaught, int hp, UnitId gone) const {
  Worth worst = 0;
  // In hundredths of a hit point.
  Worth likely = 0;
  Worth countered = 0;
  for (const Onslaught::Blow& blow : onslaught.blows) {
    if (blow.foe == gone) continue;
    worst += blow.damage;
    likely += blow.likely_damage;
    countered += blow.countered;
  }
  if (worst == 0) return 0;

  const Scales& scales = situation_.scales;
  const Worth wounds =
      scales.of_hp(unit_, static_cast<int>(std::min<Worth>(likely, 100L * hp))) / 100;
  Worth cost = (wounds - (std::min(wounds, countered) * 2 / 3)) * fear_of_wounds_ / 100;
  if (worst >= hp) {
    // Foes go for a commander first, whoever else is in reach.
    const Worth chance = precious_ ? std::min<Worth>(300, 100 * worst / std::max(1, hp))
                                   : std::min<Worth>(100, likely / std::max(1, hp));
    cost += scales.of_defeat(unit_) * chance * fear_of_defeat_ / 10'000;
  }
  return cost;
}

}  // namespace guandu::ai

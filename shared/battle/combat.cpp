#include "shared/battle/combat.hpp"

#include "shared/battle/vitals.hpp"

namespace guandu::battle {
namespace {

enum class Stroke : std::uint8_t { attack = 1, counter = 2 };

// A hit always hurts, and no blow is hopeless.
Blow weapon_blow(const Unit& striker, const Unit& target, const Terrain& cover) {
  const int chance = 90 + striker.stat(Stat::agility) - target.stat(Stat::agility) - cover.avoid;
  const int damage = striker.stat(Stat::attack) - target.stat(Stat::defense) - cover.defense;
  return {.damage = std::max(1, damage), .hit_percent = std::clamp(chance, 25, 100)};
}

// Both rolls of an exchange are named after the attack that opened it.
bool lands(const State& state, const Attack& attack, Stroke stroke, const Blow& blow) {
  const int rolled =
      roll(state.origin.seed,
           {static_cast<std::uint32_t>(stroke), static_cast<std::uint32_t>(attack.unit),
            static_cast<std::uint32_t>(attack.target), static_cast<std::uint32_t>(state.flow.turn),
            state.unit(attack.unit).status.actions},
           100);
  return rolled < blow.hit_percent;
}

struct Swing {
  UnitId striker;
  UnitId target;
  Stroke stroke;
  int target_level;
  bool hit;
};

Swing strike(Draft& draft, const Attack& attack, Stroke stroke, const Blow& blow) {
  const bool counter = stroke == Stroke::counter;
  const UnitId striker = counter ? attack.target : attack.unit;
  const Unit& target = draft.unit(counter ? attack.unit : attack.target);
  const bool hit = lands(draft.state(), attack, stroke, blow);
  const int damage = hit ? hp_lost(target, blow.damage) : 0;
  draft.cue(Struck{striker, target.id, counter, hit, damage});
  if (hit) change_hp(draft, target.id, -damage);
  return {striker, target.id, stroke, target.ability.career.level, hit};
}

// Wear and EXP come after the exchange, so that neither can upset its forecast.
void settle(Draft& draft, const Swing& swing) {
  const Rules& rules = draft.state().defs().rules;
  int exp = rules.exp_miss;
  if (swing.hit) {
    wear_down(draft, swing.striker, Slot::weapon);
    wear_down(draft, swing.target, Slot::armor);
    exp = swing.stroke == Stroke::counter ? rules.exp_counter_hit : rules.exp_hit;
    if (!draft.unit(swing.target).fielded()) exp += rules.exp_defeat;
  }
  award_exp(draft, swing.striker, exp, swing.target_level);
}

}  // namespace

Verdict check_attack_from(const Unit& attacker, Cell from, const Unit& target) {
  if (target.team() == attacker.team()) return Rejection::wrong_target;
  if (!attacker.sheet().range.covers(distance(from, target.position()))) {
    return Rejection::out_of_range;
  }
  return allowed;
}

Exchange attack_exchange(const View& view, const Unit& attacker, Cell from, const Unit& target) {
  Exchange exchange{weapon_blow(attacker, target, view.map().terrain_at(target.position()))};
  const bool sure_defeat =
      exchange.blow.hit_percent == 100 && exchange.blow.damage >= target.status.hp;
  if (!sure_defeat && target.sheet().range.covers(distance(from, target.position()))) {
    // NOLINTNEXTLINE(readability-suspicious-call-argument): a counter swaps the roles.
    Blow counter = weapon_blow(target, attacker, view.map().terrain_at(from));
    counter.damage = std::max(1, counter.damage * view.defs().rules.counter_percent / 100);
    exchange.counter = counter;
  }
  return exchange;
}

std::vector<Outcome> outcomes_of(const Exchange& exchange, const Unit& unit, const Unit& target) {
  std::vector<Outcome> outcomes;
  const auto add = [&](int chance, int unit_hp, int target_hp) {
    if (unit.id == target.id) unit_hp = target_hp;
    if (chance > 0) outcomes.push_back({chance, unit_hp, target_hp});
  };
  const auto add_counters = [&](int percent, int target_hp) {
    const Blow counter = target_hp > 0 && exchange.counter ? *exchange.counter : Blow{};
    add(percent * counter.hit_percent, unit.status.hp - hp_lost(unit, counter.damage), target_hp);
    add(percent * (100 - counter.hit_percent), unit.status.hp, target_hp);
  };
  const Blow& blow = exchange.blow;
  add_counters(blow.hit_percent, target.status.hp - hp_lost(target, blow.damage) + blow.healing);
  add_counters(100 - blow.hit_percent, target.status.hp);
  return outcomes;
}

Verdict check(const View& view, const Unit& unit, const Attack& attack) {
  const Unit* target = view.find_fielded(attack.target);
  if (target == nullptr) return Rejection::unknown_target;
  return check_attack_from(unit, unit.position(), *target);
}

void perform(Draft& draft, const Attack& attack) {
  const Unit& attacker = draft.unit(attack.unit);
  const Unit& target = draft.unit(attack.target);
  const Exchange exchange =
      attack_exchange({draft.state(), attacker.team()}, attacker, attacker.position(), target);

  std::vector<Swing> swings{strike(draft, attack, Stroke::attack, exchange.blow)};
  if (exchange.counter && target.fielded()) {
    swings.push_back(strike(draft, attack, Stroke::counter, *exchange.counter));
  }
  for (const Swing& swing : swings) settle(draft, swing);
  spend_action(draft, attack.unit);
}

}  // namespace guandu::battle

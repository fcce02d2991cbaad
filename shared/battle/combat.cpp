#include "shared/battle/combat.hpp"

#include "shared/battle/posture.hpp"
#include "shared/battle/rolls.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/vitals.hpp"

namespace guandu::battle {
namespace {

const Item* weapon_of(const Unit& unit, const Definitions& defs) {
  return working_item(unit.ability.career, Slot::weapon, defs);
}

// Both rolls of an exchange are named after the attack that opened it.
bool lands(const State& state, const Attack& attack, Purpose stroke, const Blow& blow) {
  if (blow.hit_percent == 100) return true;
  const std::uint32_t target = fact_of(state.unit(attack.target).identity.key);
  return roll_for(state, stroke, state.unit(attack.unit), target, 100) < blow.hit_percent;
}

struct Swing {
  UnitId striker;
  UnitId target;
  bool counter;
  int target_level;
  bool hit;
  // False for a counter at an attacker who stays hidden.
  bool result_known;
};

Swing strike(Draft& draft, const Attack& attack, Purpose stroke, const Blow& blow) {
  const bool counter = stroke == Purpose::counter;
  const Unit& striker = draft.unit(counter ? attack.target : attack.unit);
  const Unit& target = draft.unit(counter ? attack.unit : attack.target);
  face_towards(draft, striker.id, target.position());
  const bool hit = lands(draft.state(), attack, stroke, blow);
  const int damage = hit ? hp_lost(target, blow.damage) : 0;
  draft.cue_between(striker.id, target.id, [&](UnitId unit, UnitId shown) -> std::optional<Cue> {
    if (shown == UnitId::none) return Struck{unit, shown, counter, false, 0};
    return Struck{unit, shown, counter, hit, damage};
  });
  const Swing swing{striker.id, target.id,
                    counter,    target.ability.career.level,
                    hit,        target.in_view_of(striker.team())};
  Sound sound = attack_sound(draft.state().defs(), striker, striker.position(), target);
  // Or the striker's own side would hear where its hidden foe is.
  if (!swing.result_known) sound.points_at = sound.source;
  make_noise(draft, striker.id, sound);
  if (damage > 0) {
    change_hp(draft, target.id, -damage);
    flinch(draft, target.id, striker.id);
  }
  return swing;
}

// Wear and EXP come after the exchange, so that neither can upset its forecast.
void settle(Draft& draft, const Swing& swing) {
  if (swing.hit && swing.result_known) wear_down(draft, swing.striker, Slot::weapon);
  if (swing.hit) wear_down(draft, swing.target, Slot::armor);
  if (!swing.result_known) return;
  const Rules& rules = draft.state().defs().rules;
  int exp = rules.exp_miss;
  if (swing.hit) {
    exp = swing.counter ? rules.exp_counter_hit : rules.exp_hit;
    if (!draft.unit(swing.target).fielded()) exp += rules.exp_defeat;
  }
  award_exp(draft, swing.striker, exp, swing.target_level);
}

}  // namespace

// A hit always hurts, and no blow is hopeless. Fixed damage is the same in a counter.
Blow weapon_blow(const View& view, const Unit& striker, const Unit& target, Cell target_cell,
                 int percent) {
  const Terrain& cover = view.map().terrain_at(target_cell);
  const int chance = 90 + striker.stat(Stat::agility) - target.stat(Stat::agility) - cover.avoid;
  const int damage = striker.stat(Stat::attack) - target.stat(Stat::defense) - cover.defense;
  Blow blow{.damage = std::max(1, std::max(1, damage) * percent / 100),
            .hit_percent = view.rules().no_random ? 100 : std::clamp(chance, 25, 100)};
  const Item* weapon = weapon_of(striker, view.defs());
  if (weapon != nullptr && weapon->fixed_damage) blow.damage = *weapon->fixed_damage;
  return blow;
}

Verdict check_attack_from(const View& view, const Unit& attacker, Cell from, const Unit& target) {
  if (target.team() == attacker.team()) return Rejection::wrong_target;
  if (!attacker.sheet().range.covers(distance(from, target.position()))) {
    return Rejection::out_of_range;
  }
  const bool clear = view.map().barriers.has_clear_line(from, target.position());
  return clear ? allowed : Rejection::no_clear_line;
}

// A line is clear both ways, so a counter needs only the range.
Exchange attack_exchange(const View& view, const Unit& attacker, Cell from, const Unit& target) {
  Exchange exchange{weapon_blow(view, attacker, target, target.position(), 100)};
  const bool sure_defeat =
      exchange.blow.hit_percent == 100 && exchange.blow.damage >= target.status.hp;
  if (!sure_defeat && target.sheet().range.covers(distance(from, target.position()))) {
    // NOLINTNEXTLINE(readability-suspicious-call-argument): a counter swaps the roles.
    exchange.counter = weapon_blow(view, target, attacker, from, view.defs().rules.counter_percent);
  }
  return exchange;
}

Sound attack_sound(const Definitions& defs, const Unit& attacker, Cell from, const Unit& target) {
  const Item* weapon = weapon_of(attacker, defs);
  return {from, target.position(), weapon == nullptr ? 0 : weapon->noise};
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
  if (const Verdict refusal = check_may_act(view, unit)) return refusal;
  const Unit* target = view.find_fielded(attack.target);
  if (target == nullptr) return Rejection::unknown_target;
  return check_attack_from(view, unit, unit.position(), *target);
}

void perform(Draft& draft, const Attack& attack) {
  const Unit& attacker = draft.unit(attack.unit);
  const Unit& target = draft.unit(attack.target);
  const Exchange exchange =
      attack_exchange({draft.state(), attacker.team()}, attacker, attacker.position(), target);

  std::vector<Swing> swings{strike(draft, attack, Purpose::attack, exchange.blow)};
  if (exchange.counter && target.fielded()) {
    swings.push_back(strike(draft, attack, Purpose::counter, *exchange.counter));
  }
  for (const Swing& swing : swings) settle(draft, swing);
  ++draft.status(attack.unit).attacks;
  spend_action(draft, attack.unit);
}

}  // namespace guandu::battle

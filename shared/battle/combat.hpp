#pragma once

#include <optional>
#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/senses/hearing.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

struct Blow {
  int damage = 0;
  int healing = 0;
  int hit_percent = 100;
};

// An action before its dice are rolled. Forecasts and the action itself both start from this.
struct Exchange {
  Blow blow;
  // Comes only if the target is still standing.
  std::optional<Blow> counter;
};

struct Outcome {
  // In hundredths of a percent.
  int chance = 0;
  int unit_hp = 0;
  int target_hp = 0;
};

// At `percent` of its full force, against a target that would stand on `target_cell`.
Blow weapon_blow(const View& view, const Unit& striker, const Unit& target, Cell target_cell,
                 int percent);
// `from` is where the attacker would stand.
Verdict check_attack_from(const View& view, const Unit& attacker, Cell from, const Unit& target);
Exchange attack_exchange(const View& view, const Unit& attacker, Cell from, const Unit& target);
Sound attack_sound(const Definitions& defs, const Unit& attacker, Cell from, const Unit& target);
// Every ending that can happen; the chances add up to 10000.
std::vector<Outcome> outcomes_of(const Exchange& exchange, const Unit& unit, const Unit& target);

Verdict check(const View& view, const Unit& unit, const Attack& attack);
void perform(Draft& draft, const Attack& attack);

}  // namespace guandu::battle

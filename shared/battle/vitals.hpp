// Changes to a unit's HP, MP and ability, shared by every kind of action.
#pragma once

#include "shared/battle/changes.hpp"

namespace guandu::battle {

// How much of `amount` would count, between 0 and the maximum.
int hp_lost(const Unit& unit, int amount);
int hp_restored(const Unit& unit, int amount);
int mp_restored(const Unit& unit, int amount);

// For those who have the target in view.
void cue_effect(Draft& draft, const Affected& effect);

// A unit brought to 0 HP is defeated.
void change_hp(Draft& draft, UnitId id, int change);

// By defeat or escape.
void leave_field(Draft& draft, UnitId id, Standing standing);

// Works the sheet out again after a change of career. HP and MP are cut to their new maxima.
void rework_sheet(Draft& draft, UnitId id);

// The defeated earn nothing. A level gained adds its HP and MP to what the unit has left.
void award_exp(Draft& draft, UnitId id, int base_amount, int target_level);

// One blow's wear on what the unit wears in `slot`.
void wear_down(Draft& draft, UnitId id, Slot slot);

}  // namespace guandu::battle

// What a unit may still do with its turn, and what doing it uses up, under every turn order.
#pragma once

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// A unit's counter turn comes when its counter is full.
inline constexpr int full_counter = 5;
inline constexpr int cost_of_a_move = 2;
inline constexpr int cost_of_an_action = 3;

int counter_of(const Unit& unit, int ticks);

// Whether it is the unit's own turn, emergency turn or phase.
bool has_the_turn(const Flow& flow, const ScenarioRules& rules, const Unit& unit);

// How far the unit's next move can go.
int movement_of(const Unit& unit);

// These take it that the unit has the turn.
Verdict check_may_move(const View& view, const Unit& unit);
Verdict check_may_act(const View& view, const Unit& unit);
// Refuses a unit that has moved or acted.
Verdict check_turn_unspent(const View& view, const Unit& unit);
bool may_act_after_moving(const View& view, const Unit& unit);

void spend_move(Draft& draft, UnitId id);
void spend_action(Draft& draft, UnitId id);

// The end of a regular turn: what was skipped is kept for an emergency, and records fade.
void close_turn(Draft& draft, UnitId id);

}  // namespace guandu::battle

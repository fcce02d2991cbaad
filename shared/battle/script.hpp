// A scenario's events: when they fire and what their actions do.
#pragma once

#include <span>

#include "shared/battle/changes.hpp"

namespace guandu::battle {

// For battle_start and battle_begin.
void fire(Draft& draft, TriggerKind kind);
void fire_turn_start(Draft& draft, Team team);
// Every cell of a walk counts as entered, in order. Returns whether anything fired.
bool fire_on_entering(Draft& draft, UnitId mover, std::span<const Cell> entered);
// After every command of the fighting.
void fire_on_falls(Draft& draft);

void speak(Draft& draft, std::span<const Line> dialogue);

}  // namespace guandu::battle

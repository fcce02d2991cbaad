// A scenario's events: when they fire and what their actions do.
#pragma once

#include <span>

#include "shared/battle/changes.hpp"

namespace guandu::battle {

// For battle_start, battle_begin and turn_start.
void fire(Draft& draft, TriggerKind kind);
// Every cell of a walk counts as entered, in order. Returns whether anything fired.
bool fire_on_entering(Draft& draft, UnitId mover, std::span<const Cell> entered);

void speak(Draft& draft, std::span<const Line> dialogue);

}  // namespace guandu::battle

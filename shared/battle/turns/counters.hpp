// Counter turns: each unit acts when its own counter is full.
#pragma once

#include <tuple>

#include "shared/battle/changes.hpp"

namespace guandu::battle {

inline constexpr int ticks_per_turn = 5;

// Of the units that are waiting, the least goes first.
inline auto place_in_queue(const Unit& unit) {
  return std::tuple(unit.status.ready_at, -unit.identity.initiative, unit.id);
}

// A new turn number, with both teams' events.
void begin_numbered_turn(Draft& draft, int turn);

// Runs the counters on to the next unit's turn or the next turn number, and no further: a step
// that joined a hidden turn to a public one would tell of the hidden one.
void run_counters(Draft& draft);

void end_counter_turn(Draft& draft, UnitId id);

}  // namespace guandu::battle

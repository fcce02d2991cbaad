// The computer, for either side. It plans from a view, and what it remembers is in the state.
#pragma once

#include <vector>

#include "shared/ai/level.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::ai {

// `view` is that of the seat's team, and the seat is awaited.
battle::Command next_command(const battle::View& view, SeatId seat, Level level = Level::normal);

// Every command until the seat's turn is over or interrupted, found by playing them on this copy.
std::vector<battle::Command> plan_turn(battle::State state, SeatId seat,
                                       Level level = Level::normal);

}  // namespace guandu::ai

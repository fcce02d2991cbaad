// The computer, for either side. It plans from a view, and remembers nothing between commands.
#pragma once

#include <vector>

#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::ai {

// `view` is that of the seat's team, and the seat is free to give orders.
battle::Command next_command(const battle::View& view, SeatId seat);

// Every command up to the end of the seat's phase, found by playing them on this copy.
std::vector<battle::Command> plan_phase(battle::State state, SeatId seat);

}  // namespace guandu::ai

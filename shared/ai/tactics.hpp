// What one unit should do with its turn.
#pragma once

#include "shared/ai/goals.hpp"
#include "shared/battle/commands.hpp"

namespace guandu::ai {

// A move, if the unit is better off elsewhere; otherwise its action.
battle::Order order_for(const battle::View& view, const Goals& goals, const battle::Unit& unit);

}  // namespace guandu::ai

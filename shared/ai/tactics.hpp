// What one unit should do with its turn.
#pragma once

#include "shared/ai/decision.hpp"
#include "shared/ai/goals.hpp"

namespace guandu::ai {

// A move, if the unit is better off elsewhere; otherwise its action.
Decision lead(const battle::View& view, const Goals& goals, const battle::Unit& unit);

}  // namespace guandu::ai

#pragma once

#include "clients/terminal/battle/draft.hpp"
#include "clients/terminal/visit.hpp"

namespace guandu::terminal {

// The clocks, the forecast or the unit under the cursor, the ground there, and who acts next.
Prose sidebar(const Visit& visit, const Draft& draft);
// All that is known of a unit.
Prose inspection(const v1::BattleView& view, const v1::Unit& unit);
// The objectives, the players and the armies.
Prose overview(const Visit& visit);

}  // namespace guandu::terminal

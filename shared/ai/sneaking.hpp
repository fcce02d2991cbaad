// Making for an exit, unseen if that can be done.
#pragma once

#include <optional>
#include <vector>

#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::ai {

// The cells of foes that never move: those in view, and those in the unit's Duty::obstacles.
std::vector<Cell> standing_obstacles(const battle::View& view, const battle::Unit& unit);

// The next step of the getaway: escaping, standing up, moving or crouching. Unset when the unit is
// best off staying as it is.
std::optional<battle::Order> getaway_order(const battle::View& view, const battle::Unit& unit);

// Whether the getaway has dragged on so long that staying unseen no longer counts.
bool is_out_of_patience(const battle::View& view);

}  // namespace guandu::ai

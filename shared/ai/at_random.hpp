#pragma once

#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::ai {

// Any legal move or none, and then any legal action or none, each as likely as the next.
battle::Order order_at_random(const battle::View& view, const battle::Unit& unit);

}  // namespace guandu::ai

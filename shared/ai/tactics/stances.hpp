#pragma once

#include "shared/battle/view.hpp"

namespace guandu::ai {

// That of the latest `set_stance` that is about the unit, or else that of its deployment.
StandingOrder standing_order_of(const battle::View& view, const battle::Unit& unit);

}  // namespace guandu::ai

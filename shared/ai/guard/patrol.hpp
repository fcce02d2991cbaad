#pragma once

#include "shared/ai/decision.hpp"
#include "shared/battle/view.hpp"

namespace guandu::ai {

// The next order of a guard that suspects nothing: along its route, or back to its post.
Decision keep_watch(const battle::View& view, const battle::Unit& guard);

}  // namespace guandu::ai

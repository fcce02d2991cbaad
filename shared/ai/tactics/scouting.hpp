#pragma once

#include "shared/battle/view.hpp"

namespace guandu::ai {

// Where a unit should look while its side has no foe in view: where one was last noticed, or else
// where its allies are going: first across the map, and then to one far corner after another.
Cell heading_for(const battle::View& view, const battle::Unit& unit);

}  // namespace guandu::ai

#pragma once

#include "shared/battle/view.hpp"

namespace guandu::ai {

// Where a unit should look while its side has no foe in view: where one was last noticed, or else
// a far corner, which it keeps to until it gets there.
Cell heading_for(const battle::View& view, const battle::Unit& unit);

}  // namespace guandu::ai

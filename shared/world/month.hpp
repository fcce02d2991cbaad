#pragma once

#include "shared/world/draft.hpp"

namespace guandu::world {

// All of a month that comes after its orders and battles: PRE_MONTH, upkeep, the new date, MONTH,
// deaths and unification. Throws Halt.
void turn_month(Draft& draft);

}  // namespace guandu::world

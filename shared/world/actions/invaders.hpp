#pragma once

#include "shared/world/draft.hpp"

namespace guandu::world {

// Every tribal seat rises. A negative `count` is a multiple of the regular officers per seat, and
// negative `stats` of their mean total.
void raise_invaders(Draft& draft, Fixed count, Fixed stats);

// These two are true once their row has done its work.
bool see_off_invader(Draft& draft, NationId nation);
bool end_invasion(Draft& draft);

}  // namespace guandu::world

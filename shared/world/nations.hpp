// How nations rise and fall, and cities change hands. What fires a target can throw Halt.
#pragma once

#include <string>

#include "shared/world/draft.hpp"

namespace guandu::world {

// Gives it an id, a colour if it has none, and its capital if it has one.
NationId found_nation(World& world, Nation nation);

// Whoever held posts there loses them.
void change_hands(World& world, City& city, NationId to);
// The same, and the old owner moves its capital if need be and takes its officers there. True if
// the capital moved.
bool drive_out(World& world, City& city, NationId to);

// Fires OCCUPY_CITY, and DESTROY_NATION if it was the owner's last.
void capture(Draft& draft, CityId city, NationId winner);
// Its cities turn neutral and its officers go free. Fires DESTROY_NATION.
void disband(Draft& draft, NationId nation);

}  // namespace guandu::world

// How a deployment becomes a unit.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "shared/battle/changes.hpp"

namespace guandu::battle {

// False for an officer who has to have joined, and has not.
bool takes_part(const Deployment& deployment, std::span<const std::string> joined_officers);

// At full strength, with the roster's career if it has one, and as yet without an id. Unset if it
// takes no part, or needs a spawn cell and none is free.
std::optional<Unit> muster(const Deployment& place, const State& state);

// Does nothing if the id or the career is taken, or the cell is occupied, off the map or
// impassable.
void spawn(Draft& draft, const Deployment& deployment);

}  // namespace guandu::battle

// Which way a unit faces, and whether it crouches.
#pragma once

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

void face(Draft& draft, UnitId id, Facing facing);
// Does nothing if the unit stands on the cell.
void face_towards(Draft& draft, UnitId id, Cell cell);

// A unit that has survived a foe's blow turns on it, and knows roughly where it is.
void flinch(Draft& draft, UnitId victim, UnitId attacker);

Verdict check(const View& view, const Unit& unit, const Crouch& order);
void perform(Draft& draft, const Crouch& order);

}  // namespace guandu::battle

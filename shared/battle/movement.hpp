#pragma once

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// Whether `movement` would take the unit to the cell, whoever has the turn.
Verdict check_walk(const View& view, const Unit& unit, Cell to, int movement);

Verdict check(const View& view, const Unit& unit, const Move& move);
// Cell by cell, for a hidden foe, a trap or a sighting can cut the walk short.
void perform(Draft& draft, const Move& move);

Verdict check(const View& view, const Unit& unit, const Undo& undo);
void perform(Draft& draft, const Undo& undo);

Verdict check(const View& view, const Unit& unit, const Escape& escape);
void perform(Draft& draft, const Escape& escape);

}  // namespace guandu::battle

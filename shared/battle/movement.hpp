#pragma once

#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// Everywhere that one move can take the unit. Allies can be passed; foes cannot.
Paths walks_of(const View& view, const Unit& unit);
// The cells of `walks` on which the unit can stop, its own first.
std::vector<Cell> stops_of(const View& view, const Unit& unit, const Paths& walks);

Verdict check(const View& view, const Unit& unit, const Move& move);
void perform(Draft& draft, const Move& move);

Verdict check(const View& view, const Unit& unit, const Undo& undo);
void perform(Draft& draft, const Undo& undo);

}  // namespace guandu::battle

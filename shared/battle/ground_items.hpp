// Items that lie on the field, and how they get to and from a side's inventory.
#pragma once

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// With the scenario's items.
void strew_ground(Draft& draft);

Verdict check(const View& view, const Unit& unit, const PickUp& order);
void perform(Draft& draft, const PickUp& order);

Verdict check(const View& view, const Unit& unit, const Drop& order);
void perform(Draft& draft, const Drop& order);

}  // namespace guandu::battle

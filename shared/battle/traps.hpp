#pragma once

#include <string>

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

void lay_scenario_traps(Draft& draft);

// A side has one trap on a cell at most.
Verdict check_arming(const View& view, Cell cell);
void arm_trap(Draft& draft, const Unit& layer, const std::string& skill_id, Cell cell);

// Those on the cell that the unit has just entered, whoever laid them. Returns whether any was.
bool spring_traps(Draft& draft, UnitId id);

}  // namespace guandu::battle

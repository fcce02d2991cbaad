// Team phases: all of one side's units, then all of the other's.
#pragma once

#include "shared/battle/changes.hpp"

namespace guandu::battle {

void begin_phase(Draft& draft, int turn, Team team);
void pass_phase(Draft& draft);

}  // namespace guandu::battle

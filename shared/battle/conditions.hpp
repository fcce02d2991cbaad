#pragma once

#include "shared/battle/changes.hpp"

namespace guandu::battle {

bool matches(const UnitFilter& filter, const Unit& unit);
bool holds(const Condition& condition, const State& state);

// Ends the battle if a condition holds, defeat first. Returns whether it is over.
bool judge(Draft& draft);
// A draw has no winner.
void finish(Draft& draft, std::optional<Team> winner);

}  // namespace guandu::battle

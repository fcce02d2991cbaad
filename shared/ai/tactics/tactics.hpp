// What a side's units do with their turns.
#pragma once

#include <span>

#include "shared/ai/decision.hpp"
#include "shared/ai/tactics/situation.hpp"

namespace guandu::ai {

// A move, if the unit is better off elsewhere; otherwise its action.
Decision lead(const Situation& situation, const battle::Unit& unit);

// The same for whichever of the units had best strike first; unset if none should strike. One that
// has moved already is the only one that may.
std::optional<Decision> lead_the_attack(const Situation& situation,
                                        std::span<const battle::Unit* const> units);

}  // namespace guandu::ai

// The turn that a unit gets for being spotted outside its own.
#pragma once

#include "shared/battle/changes.hpp"

namespace guandu::battle {

// For a unit that a foe has just come to hold as `seen`. It begins once the command is over.
void grant_emergency(Draft& draft, UnitId id);

// Begins the next emergency turn that is waiting. Returns whether play is interrupted.
bool attend_to_emergencies(Draft& draft);
void end_emergency(Draft& draft);

}  // namespace guandu::battle

// Where the computer sends its armies. Each passes over those who have an order.
#pragma once

#include "shared/ai/realm/council.hpp"

namespace guandu::ai {

// Wherever the odds are good, or there are armies enough to wear a city down.
void attack(Council& council);
// Armies go to the front, the empty-handed to where there are recruits, and the rest spread out.
void march(Council& council);

}  // namespace guandu::ai

// What the computer has officers do at home. Each passes over those who have an order.
#pragma once

#include "shared/ai/realm/council.hpp"

namespace guandu::ai {

void set_policy(Council& council);
void hire(Council& council);
// Also buys and sells the rice that keeps soldiers fed and paid for.
void recruit(Council& council);
void develop(Council& council);

// Whether the officer is worth giving soldiers to.
bool is_soldierly(const world::Officer& officer);

}  // namespace guandu::ai

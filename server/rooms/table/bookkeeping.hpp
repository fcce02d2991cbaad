// What follows at a skirmish's table from the course of the battle.
#pragma once

#include "server/rooms/battle/proceedings.hpp"

namespace guandu::server {

// After a step of the rules: moves the clocks, lets an offer lapse, and notes the ending.
void follow_play(Proceedings& game, battle::Stage stage_before);

// In milliseconds; 0 with a bank, or with no clock.
std::int64_t time_for_a_turn(const v1::TableSettings& settings);

}  // namespace guandu::server

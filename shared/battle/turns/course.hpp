// The course of play: how one turn gives way to the next, whatever the turn order.
#pragma once

#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// Whether play goes on without anybody's order. `view` is that of the acting team.
bool is_tick_due(const View& view);

void perform(Draft& draft, const Wait& wait);
void perform(Draft& draft, const Tick& tick);
void end_phase(Draft& draft, SeatId seat);

// After every command: ends the battle, or begins whatever comes next.
void carry_on(Draft& draft);

}  // namespace guandu::battle

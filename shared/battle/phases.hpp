#pragma once

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// The seats that hold units and have yet to end this phase, or to say that they are ready.
Seats awaited_seats(const View& view);

// Whether the seat is free to give orders at this moment.
Verdict check_turn(const Flow& flow, SeatId seat);

// Begins the next phase once somebody has ended this one and nobody is awaited.
void pass_phase_if_ended(Draft& draft);

Verdict check_hand_over(const View& view, SeatId sender, const HandOver& order);
void perform(Draft& draft, const HandOver& order);

}  // namespace guandu::battle

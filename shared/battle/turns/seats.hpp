// Whose orders the battle is waiting for.
#pragma once

#include <optional>

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// The opponent, between counter turns and through hidden ones. Unset for an onlooker at such times.
std::optional<Team> team_to_play(const View& view);

// The seats that lead units in view, and have yet to play them or to say that they are ready.
Seats awaited_seats(const View& view);
// Of both sides.
Seats all_awaited_seats(const State& state);
// Also true for a side that has nobody to command, and only has to say so.
bool is_awaited(const View& view, SeatId seat);

// Whether the seat is free to give orders at this moment.
Verdict check_turn(const View& view, SeatId seat);

Verdict check_hand_over(const View& view, SeatId sender, const HandOver& order);
void perform(Draft& draft, const HandOver& order);

}  // namespace guandu::battle

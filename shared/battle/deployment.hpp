// Opening a battle, and the roster and formation before its first turn.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

struct Setup {
  Origin origin;
  // The player team's.
  Inventory inventory;
  // The player team's seats, host first.
  std::vector<SeatId> party{first_seat_of(Team::player)};
  // The other team's.
  std::vector<SeatId> rivals{first_seat_of(Team::enemy)};
  // By roster key: who should lead whom, where that seat is in the party.
  ById<SeatId> owners;
};

// A battle at its deployment stage, with battle_start fired.
State open_battle(std::shared_ptr<const Pack> pack, const Setup& setup);

// The hand-overs that leave no unit with a seat outside `party`, and no seat of it empty-handed
// while another has a unit to spare. With `evenly`, hands differ by one unit at most.
std::vector<HandOver> share_out(const View& view, std::span<const SeatId> party, bool evenly);

Verdict check(const View& view, const Unit& unit, const SetFielded& order);
void perform(Draft& draft, const SetFielded& order);

Verdict check(const View& view, const Unit& unit, const Place& order);
void perform(Draft& draft, const Place& order);

}  // namespace guandu::battle

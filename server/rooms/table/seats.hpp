// Coming and going at a skirmish's table. Those that refuse change nothing; the caller notes what
// the others have edited.
#pragma once

#include "server/rooms/battle/proceedings.hpp"
#include "server/runtime/refusal.hpp"

namespace guandu::server {

// Before the fighting, a free seat or another one; during it, one's own back from the computer.
MaybeError sit_down(Proceedings& game, const v1::Account& account, const v1::TakeSeat& request);
MaybeError stand_up(Proceedings& game, SeatId seat);
MaybeError kick(Proceedings& game, SeatId sender, std::uint32_t number);
MaybeError give_to_computer(Proceedings& game, SeatId sender, const v1::SeatComputer& request);

// For a person who is gone. Before the fighting the seat comes free. After that the computer stands
// in, unless the side has to forfeit. A game that nobody is left to play is called off.
void lose_player(Proceedings& game, SeatId seat, v1::Ending ending = v1::ENDING_FORFEITED);

void end_in_defeat(Proceedings& game, Team loser, v1::Ending ending);
void end_undecided(Proceedings& game, v1::Ending ending);

}  // namespace guandu::server

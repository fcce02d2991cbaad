// Draws and rematches. Those that refuse change nothing; the caller notes what the others have
// edited.
#pragma once

#include "server/rooms/battle/proceedings.hpp"
#include "server/runtime/refusal.hpp"

namespace guandu::server {

MaybeError offer_draw(Proceedings& game, SeatId seat);
MaybeError decline_draw(Proceedings& game, SeatId seat);
MaybeError ask_for_rematch(Proceedings& game, SeatId seat, bool withdraw);

// The same game with the sides swapped, once all the people have asked. It has been noted, and has
// to be stored with that entry.
std::optional<storage::NewBattle> open_rematch_if_agreed(Proceedings& game,
                                                         const Services& services);

}  // namespace guandu::server

// What is special about a conquest's battle: the whole month waits for it, so it has to end.
#pragma once

#include "server/rooms/battle/proceedings.hpp"
#include "server/runtime/refusal.hpp"

namespace guandu::server {

// After the deadline bots play every seat, and after too many turns the city holds.
void hasten_siege(Proceedings& game);

// Whoever is no longer among the conquest's people loses the seat to the computer.
void relieve_the_departed(Proceedings& game, const v1::Seating& people);

// Leaves the sender's seat to the computer, or takes it back.
MaybeError change_command(Proceedings& game, const v1::Account& sender, bool to_computer);

}  // namespace guandu::server

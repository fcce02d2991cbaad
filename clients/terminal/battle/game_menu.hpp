#pragma once

#include "clients/terminal/ui/menu.hpp"
#include "clients/terminal/visit.hpp"

namespace guandu::terminal {

// What concerns the battle as a whole: seats, the invitation, a draw, resigning, a rematch.
Entries game_entries(Visit& visit);

}  // namespace guandu::terminal

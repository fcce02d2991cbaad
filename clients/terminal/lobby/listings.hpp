#pragma once

#include <functional>

#include "clients/terminal/ui/menu.hpp"
#include "guandu/v1/lobby.pb.h"

namespace guandu::terminal {

Entry game_entry(const v1::Game& game, std::function<void()> open);
Entry listing_entry(const v1::Listing& listing, std::function<void()> open);

}  // namespace guandu::terminal

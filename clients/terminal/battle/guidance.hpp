#pragma once

#include <string>

#include "clients/terminal/battle/orders.hpp"

namespace guandu::terminal {

// What the player can do next, so that the first battle teaches the keys.
std::string next_step(const Visit& visit, const Orders& orders);
// How a finished battle ended. The first paragraph is the headline.
Prose verdict(const v1::BattleView& view);
Prose battle_keys();

}  // namespace guandu::terminal

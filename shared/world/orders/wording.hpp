// Orders as plain sentences, so that no client has to work out what one does.
#pragma once

#include <string>

#include "shared/world/orders/order.hpp"

namespace guandu::world {

// "Develop agriculture in Chenliu". It copes with an order that would be refused.
std::string summary_of(const World& world, const Order& order);
// "+84 agriculture", for an order that would be taken; empty when the summary says it all.
std::string effect_of(const World& world, const Order& order);

}  // namespace guandu::world

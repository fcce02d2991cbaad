#pragma once

#include <map>
#include <vector>

#include "shared/world/orders/order.hpp"

namespace guandu::ai {

// What the person who leads a nation has ordered.
struct Instructions {
  std::vector<world::Order> orders;
  // The other officers hire, recruit and develop as the computer's would.
  bool advisers = false;
};

// Every nation's orders for this month, by ascending officer. No council sees another's orders.
std::vector<world::Order> plan_month(const world::World& world,
                                     const std::map<NationId, Instructions>& people = {});

}  // namespace guandu::ai

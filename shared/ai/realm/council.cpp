#include "shared/ai/realm/council.hpp"

#include "shared/world/orders/orders.hpp"

namespace guandu::ai {

Council::Council(const Survey& survey, const world::Nation& nation,
                 std::vector<world::Order>& orders)
    : survey_(survey), nation_(nation), orders_(orders), treasury_(nation.treasury) {
  for (const world::Order& order : orders) book(order);
}

world::Purse Council::means_of(const world::Officer& officer) const {
  return {officer.purse.gold + treasury_.gold, officer.purse.rice + treasury_.rice};
}

void Council::book(const world::Order& order) {
  const world::Purse cost = world::cost_of(world(), order);
  const world::Purse& own = world().find(order.officer)->purse;
  for (const world::Resource resource : {world::Resource::gold, world::Resource::rice}) {
    treasury_.add(resource, -std::max(0, cost[resource] - own[resource]));
  }
  busy_.insert(order.officer);
}

bool Council::order(const world::Officer& officer, world::Deed deed) {
  world::Order order{officer.id, std::move(deed)};
  if (!is_idle(officer) || world::check_order(world(), order)) return false;
  const world::Purse cost = world::cost_of(world(), order);
  const world::Purse means = means_of(officer);
  if (cost.gold > means.gold || cost.rice > means.rice) return false;
  book(order);
  orders_.push_back(std::move(order));
  return true;
}

}  // namespace guandu::ai

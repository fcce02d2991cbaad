// Which of a month's attacks come to a battle, and who fights in each.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/world/orders/order.hpp"

namespace guandu::conquest {

// The rest of a city's five places are its garrison's.
inline constexpr std::size_t most_defending_officers = 4;

struct Siege {
  CityId city = CityId::none;
  NationId attacker = NationId::none;
  // Those whose orders make up the army. A troop's leader may have no soldiers.
  std::vector<OfficerId> commanders;
  std::vector<OfficerId> attackers;
  std::vector<OfficerId> defenders;
  // One of the orders asks for a battle room.
  bool in_person = false;
};

struct Marches {
  // In the order in which they are settled.
  std::vector<Siege> sieges;
  // Each attack order is in one of these: the rice for those who go on it, or why nobody does.
  std::map<OfficerId, int> rations;
  std::map<OfficerId, Rejection> refused;

  bool is_marching(OfficerId officer) const;
};

// A nation's attacks on one city make one army, and the first nation to order one has the field.
// Whoever marches does not defend. `orders` are by ascending officer, all of whom serve a nation.
Marches marches_of(const world::World& world, std::span<const world::Order> orders);

}  // namespace guandu::conquest

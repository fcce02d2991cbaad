// What a nation's leader may order, and what it would bring. Nothing here depends on another
// nation's orders or on the world's seed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/content/definitions.hpp"
#include "shared/world/orders/order.hpp"

namespace guandu::conquest {

struct Offer {
  world::Order order;
  std::string summary;
  Verdict refusal;
  world::Purse cost;
  std::string effect;
  // The chance of a hire, or of an auto-battle.
  std::optional<int> percent;
  // The most crew, rice or stake that the order could name.
  int most = 0;
};

// One nation's orders for the month, by ascending officer.
struct Agenda {
  const world::World& world;
  NationId nation = NationId::none;
  std::vector<world::Order> orders;

  bool commands(OfficerId officer) const;
  Verdict check(const world::Order& order) const;
  // In place of the officer's earlier one.
  std::vector<world::Order> with(const world::Order& order) const;
};

// These two are for an officer whom the nation commands.
Offer appraise(const Agenda& agenda, const world::Order& order, const Definitions& defs);
// Every kind of order, with each likely target.
std::vector<world::Order> likely_orders(const world::World& world, OfficerId id);

}  // namespace guandu::conquest

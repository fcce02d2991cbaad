// Checking and carrying out orders. Each kind's rule is in the files beside this one.
#pragma once

#include "shared/base/rejection.hpp"
#include "shared/world/orders/order.hpp"

namespace guandu::world {

inline constexpr int dedication_for_an_order = 100;

// These two are for an officer who serves a nation.
Verdict check_order(const World& world, const Order& order);
Purse cost_of(const World& world, const Order& order);

// The order has been checked. An attack is only paid for here; its battle is the caller's.
void carry_out(World& world, const Order& order);
// What every order that is carried out costs and earns its officer.
void pay_for_order(World& world, OfficerId id, const Purse& cost);

}  // namespace guandu::world

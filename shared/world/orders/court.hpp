// The orders that only a ruler gives.
#pragma once

#include "shared/base/rejection.hpp"
#include "shared/world/orders/order.hpp"

namespace guandu::world {

Verdict check(const World& world, const Officer& ruler, const Assign& order);
// Whoever held the office that is granted loses it.
void perform(World& world, Officer& ruler, const Assign& order);

Verdict check(const World& world, const Officer& ruler, const SetPolicy& order);
void perform(World& world, Officer& ruler, const SetPolicy& order);

}  // namespace guandu::world

// The orders that put officers and their troops on the road.
#pragma once

#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/world/orders/order.hpp"

namespace guandu::world {

// With fewer soldiers an officer takes no part in a battle.
inline constexpr int least_fighting_crew = 500;
inline constexpr std::size_t most_officers_in_an_army = 5;

Verdict check(const World& world, const Officer& officer, const Move& order);
// A troop's leader brings the members who are in the same city.
void perform(World& world, Officer& officer, const Move& order);

Verdict check(const World& world, const Officer& officer, const JoinTroop& order);
void perform(World& world, Officer& officer, const JoinTroop& order);

Verdict check(const World& world, const Officer& officer, const LeaveTroop& order);
void perform(World& world, Officer& officer, const LeaveTroop& order);

// Those who would fight if this officer attacked: the officer, then the troop's members who are
// present, as many as an army holds.
std::vector<const Officer*> band_of(const World& world, const Officer& officer);
Purse rations_for(const std::vector<const Officer*>& band);
Verdict check(const World& world, const Officer& officer, const Attack& order);

}  // namespace guandu::world

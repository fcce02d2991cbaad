// The orders that an officer carries out in a city's streets and fields.
#pragma once

#include "shared/base/rejection.hpp"
#include "shared/world/orders/order.hpp"

namespace guandu::world {

inline constexpr int most_rice_traded = 10'000;
inline constexpr int most_staked = 1000;
inline constexpr int people_never_recruited = 30'000;

// Before the work's maximum cuts it short.
int progress_of(const World& world, const Officer& officer, const Develop& order);
Verdict check(const World& world, const Officer& officer, const Develop& order);
void perform(World& world, Officer& officer, const Develop& order);

// As many as were asked for, and as both the officer and the city have room for.
int recruits(const World& world, const Officer& officer, const Recruit& order);
Purse price_of_recruits(int crew);
Verdict check(const World& world, const Officer& officer, const Recruit& order);
void perform(World& world, Officer& officer, const Recruit& order);

struct Bargain {
  Purse given;
  Purse got;
};

Bargain bargain(const World& world, const Officer& officer, const Trade& order);
Verdict check(const World& world, const Officer& officer, const Trade& order);
void perform(World& world, Officer& officer, const Trade& order);

// No more than the officer may still put on that bet.
int stake_of(const World& world, const Officer& officer, const PlaceBet& order);
Verdict check(const World& world, const Officer& officer, const PlaceBet& order);
void perform(World& world, Officer& officer, const PlaceBet& order);

int percent_to_hire(const Officer& candidate);
Verdict check(const World& world, const Officer& officer, const Hire& order);
void perform(World& world, Officer& officer, const Hire& order);

}  // namespace guandu::world

#include "shared/world/orders/orders.hpp"

#include "shared/base/lookup.hpp"
#include "shared/world/officers.hpp"
#include "shared/world/orders/court.hpp"
#include "shared/world/orders/field.hpp"
#include "shared/world/orders/town.hpp"

namespace guandu::world {
namespace {

int running_cost(const World& world) { return 20 + (2 * std::max(0, world.years_played())); }

}  // namespace

Verdict check_order(const World& world, const Order& order) {
  const Officer& officer = *world.find(order.officer);
  const Verdict refusal =
      std::visit([&](const auto& deed) { return check(world, officer, deed); }, order.deed);
  if (refusal) return refusal;
  return can_pay(world, officer, cost_of(world, order)) ? allowed : Rejection::cannot_pay;
}

Purse cost_of(const World& world, const Order& order) {
  const Officer& officer = *world.find(order.officer);
  const Purse running{.gold = running_cost(world)};
  return std::visit(
      Overloaded{
          [&](const Develop&) { return running; }, [&](const Move&) { return running; },
          [&](const Hire&) { return running; },
          [&](const Recruit& deed) { return price_of_recruits(recruits(world, officer, deed)); },
          [&](const Trade& deed) { return bargain(world, officer, deed).given; },
          [&](const PlaceBet& deed) { return Purse{.gold = stake_of(world, officer, deed)}; },
          [&](const Attack&) { return rations_for(band_of(world, officer)); },
          [](const auto&) { return Purse{}; }},
      order.deed);
}

void pay_for_order(World& world, OfficerId id, const Purse& cost) {
  Officer& officer = *world.find(id);
  pay(world, officer, cost);
  officer.dedication = std::min(max_holding, officer.dedication + dedication_for_an_order);
}

void carry_out(World& world, const Order& order) {
  pay_for_order(world, order.officer, cost_of(world, order));
  Officer& officer = *world.find(order.officer);
  std::visit(
      Overloaded{[](const Attack&) {}, [&](const auto& deed) { perform(world, officer, deed); }},
      order.deed);
}

}  // namespace guandu::world

#include "shared/conquest/offers.hpp"

#include "shared/conquest/fights.hpp"
#include "shared/world/orders/orders.hpp"
#include "shared/world/orders/town.hpp"
#include "shared/world/orders/wording.hpp"
#include "shared/world/words.hpp"

namespace guandu::conquest {
namespace {

int most_of(const world::World& world, const world::Order& order) {
  const world::Officer& officer = *world.find(order.officer);
  const world::Purse& treasury = world.find(officer.nation)->treasury;
  const int gold = std::min(1'000'000, officer.purse.gold + treasury.gold);
  const int rice = std::min(1'000'000, officer.purse.rice + treasury.rice);
  return std::visit(
      Overloaded{[&](const world::Recruit&) {
                   return world::recruits(world, officer, {std::min(10 * gold, 100 * rice)});
                 },
                 [&](const world::Trade& trade) {
                   constexpr int most = world::most_rice_traded;
                   const int price = world::bargain(world, officer, {most}).given.gold;
                   if (trade.rice < 0 || price == 0) return std::min(most, rice);
                   return std::min(gold, price) * most / price;
                 },
                 [&](const world::PlaceBet& bet) {
                   return world::stake_of(world, officer, {.bet = bet.bet, .stake = gold});
                 },
                 [](const auto&) { return 0; }},
      order.deed);
}

void add_dealings(std::vector<world::Deed>& deeds, const world::World& world,
                  const world::Officer& officer) {
  for (const world::Officer& other : world.officers) {
    const bool is_here = other.city == officer.city && other.id != officer.id;
    if (other.nation == NationId::none && is_here) deeds.emplace_back(world::Hire{other.id});
    const bool could_lead = other.leads_troop() || (is_here && other.troop == OfficerId::none);
    if (other.nation == officer.nation && could_lead && other.id != officer.troop) {
      deeds.emplace_back(world::JoinTroop{other.id});
    }
  }
  if (officer.troop != OfficerId::none) deeds.emplace_back(world::LeaveTroop{});
  for (const world::Bet& bet : world.bets) {
    if (!bet.is_open(world.date)) continue;
    world::PlaceBet ticket{.bet = bet.id, .stake = 100};
    for (const world::Candidate& candidate : bet.candidates) {
      if (std::ssize(ticket.nations) < bet.picks) ticket.nations.push_back(candidate.nation);
    }
    deeds.emplace_back(std::move(ticket));
  }
}

}  // namespace

bool Agenda::commands(OfficerId officer) const {
  const world::Officer* found = world.find(officer);
  return found != nullptr && found->nation == nation && nation != NationId::none;
}

std::vector<world::Order> Agenda::with(const world::Order& order) const {
  std::vector<world::Order> all = orders;
  std::erase_if(all, [&](const world::Order& other) { return other.officer == order.officer; });
  all.insert(std::ranges::lower_bound(all, order.officer, {}, &world::Order::officer), order);
  return all;
}

// An attack must not crowd out one that is ordered already, unless by taking its officer along.
Verdict Agenda::check(const world::Order& order) const {
  if (!commands(order.officer)) return Rejection::not_your_officer;
  if (!std::holds_alternative<world::Attack>(order.deed)) return world::check_order(world, order);
  const Marches before = marches_of(world, orders);
  for (const auto& [officer, refusal] : marches_of(world, with(order)).refused) {
    const bool crowded_out =
        !before.refused.contains(officer) && refusal != Rejection::officer_engaged;
    if (officer == order.officer || crowded_out) return refusal;
  }
  return allowed;
}

Offer appraise(const Agenda& agenda, const world::Order& order, const Definitions& defs) {
  const world::World& world = agenda.world;
  Offer offer{.order = order,
              .summary = world::summary_of(world, order),
              .refusal = agenda.check(order),
              .cost = world::cost_of(world, order),
              .most = most_of(world, order)};
  if (offer.refusal) return offer;
  offer.effect = world::effect_of(world, order);
  if (const auto* hire = std::get_if<world::Hire>(&order.deed)) {
    offer.percent = world::percent_to_hire(*world.find(hire->officer));
  } else if (const auto* attack = std::get_if<world::Attack>(&order.deed)) {
    const Marches marches = marches_of(world, agenda.with(order));
    const Siege& siege = *find_where(marches.sieges, &Siege::city, attack->city);
    const Armies armies = armies_of(world, siege, {}, defs);
    offer.cost.rice = marches.rations.at(order.officer);
    offer.percent = percent_to_capture(armies, defs);
    offer.effect = world::grouped(soldiers_in(armies[index_of(Team::player)])) +
                   " soldiers against " +
                   world::grouped(soldiers_in(armies[index_of(Team::enemy)]));
  }
  return offer;
}

std::vector<world::Order> likely_orders(const world::World& world, OfficerId id) {
  const world::Officer& officer = *world.find(id);
  const world::Nation& nation = *world.find(officer.nation);
  std::vector<world::Deed> deeds;
  deeds.reserve(world::all_works.size());
  for (const world::Work work : world::all_works) deeds.emplace_back(world::Develop{work});
  deeds.emplace_back(world::Recruit{std::max(1, most_of(world, {id, world::Recruit{}}))});
  for (const CityId next : world.city(officer.city).neighbours) {
    const bool is_own = world.city(next).nation == nation.id;
    deeds.push_back(is_own ? world::Deed(world::Move{next}) : world::Attack{next});
  }
  for (const int way : {1, -1}) {
    deeds.emplace_back(
        world::Trade{way * std::clamp(most_of(world, {id, world::Trade{way}}), 1, 1000)});
  }
  add_dealings(deeds, world, officer);
  if (officer.rank == world::ruler_rank) {
    deeds.emplace_back(world::Assign{id, nation.capital});
    deeds.emplace_back(world::SetPolicy{nation.tax, nation.bill});
  }
  std::vector<world::Order> orders;
  orders.reserve(deeds.size());
  for (world::Deed& deed : deeds) orders.push_back({id, std::move(deed)});
  return orders;
}

}  // namespace guandu::conquest

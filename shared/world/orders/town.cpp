#include "shared/world/orders/town.hpp"

#include <set>

#include "shared/base/lookup.hpp"
#include "shared/world/census.hpp"
#include "shared/world/officers.hpp"

namespace guandu::world {
namespace {

constexpr int skill_of_recruits = 70;

bool is_at_home(const World& world, const Officer& officer) {
  return world.has(officer.city) && world.city(officer.city).nation == officer.nation;
}

}  // namespace

int progress_of(const World& world, const Officer& officer, const Develop& order) {
  const bool learned = order.work == Work::agri || order.work == Work::comm;
  const int stat = officer.in_effect(learned ? officer.intel : officer.strength);
  const Fixed usual = Fixed(stat) * std::max(50, world.city(officer.city).trust.value) / 100;
  return (officer.domestic_speciality == order.work ? usual * percent(110) : usual)
      .rounded_into(0, max_holding);
}

Verdict check(const World& world, const Officer& officer, const Develop& order) {
  if (!is_at_home(world, officer)) return Rejection::not_own_city;
  const City& city = world.city(officer.city);
  if (!city.supplied) return Rejection::not_supplied;
  return city[order.work].value < city[order.work].max ? allowed : Rejection::fully_developed;
}

void perform(World& world, Officer& officer, const Develop& order) {
  Gauge& work = world.city(officer.city)[order.work];
  work.set(Fixed(work.value) + progress_of(world, officer, order));
}

int recruits(const World& world, const Officer& officer, const Recruit& order) {
  if (!is_at_home(world, officer)) return 0;
  const int spare = world.city(officer.city).pop.value - people_never_recruited;
  return std::max(0, std::min({order.crew, officer.most_crew() - officer.crew, spare}));
}

Purse price_of_recruits(int crew) {
  return {.gold = (Fixed(crew) / 10).rounded_into(0, max_holding),
          .rice = (Fixed(crew) / 100).rounded_into(0, max_holding)};
}

Verdict check(const World& world, const Officer& officer, const Recruit& order) {
  if (!is_at_home(world, officer)) return Rejection::not_own_city;
  if (order.crew <= 0) return Rejection::bad_amount;
  if (officer.crew >= officer.most_crew()) return Rejection::crew_full;
  return recruits(world, officer, order) > 0 ? allowed : Rejection::no_recruits;
}

void perform(World& world, Officer& officer, const Recruit& order) {
  const int count = recruits(world, officer, order);
  for (int* skill : {&officer.train, &officer.morale}) {
    const Fixed sum = (Fixed(*skill) * officer.crew) + (Fixed(skill_of_recruits) * count);
    *skill = (sum / (officer.crew + count)).rounded_into(0, 100);
  }
  officer.crew += count;
  world.city(officer.city).pop.value -= count;
}

// The fee of 1% is the officer's loss either way.
Bargain bargain(const World& world, const Officer& officer, const Trade& order) {
  const int rice = std::abs(std::clamp(order.rice, -most_rice_traded, most_rice_traded));
  const int price = world.has(officer.city) ? world.city(officer.city).trade.value_or(0) : 0;
  const auto gold = [&](int with_fee) {
    return (Fixed(rice) * price / 100 * percent(with_fee)).rounded_into(0, max_holding);
  };
  if (order.rice > 0) return {.given = {.gold = gold(101)}, .got = {.rice = rice}};
  return {.given = {.rice = rice}, .got = {.gold = gold(99)}};
}

Verdict check(const World& world, const Officer& officer, const Trade& order) {
  if (!world.has(officer.city) || !world.city(officer.city).trade) return Rejection::no_market;
  return order.rice == 0 ? Rejection::bad_amount : allowed;
}

void perform(World& world, Officer& officer, const Trade& order) {
  const Purse got = bargain(world, officer, order).got;
  for (const Resource resource : {Resource::gold, Resource::rice}) {
    officer.purse.add(resource, got[resource]);
  }
}

int stake_of(const World& world, const Officer& officer, const PlaceBet& order) {
  const Bet* bet = find_where(world.bets, &Bet::id, order.bet);
  if (bet == nullptr) return 0;
  int room = most_staked;
  for (const Ticket& ticket : bet->tickets) room -= ticket.officer == officer.id ? ticket.stake : 0;
  return std::max(0, std::min(order.stake, room));
}

Verdict check(const World& world, const Officer& officer, const PlaceBet& order) {
  const Bet* bet = find_where(world.bets, &Bet::id, order.bet);
  if (bet == nullptr || !bet->is_open(world.date)) return Rejection::bet_closed;
  const std::set<NationId> named(order.nations.begin(), order.nations.end());
  const bool all_run = std::ranges::all_of(named, [&](NationId nation) {
    return find_where(bet->candidates, &Candidate::nation, nation) != nullptr;
  });
  if (!all_run || named.size() != order.nations.size() || std::ssize(named) != bet->picks) {
    return Rejection::bad_ticket;
  }
  if (order.stake <= 0) return Rejection::bad_amount;
  return stake_of(world, officer, order) > 0 ? allowed : Rejection::stake_limit;
}

void perform(World& world, Officer& officer, const PlaceBet& order) {
  Ticket ticket{officer.id, order.nations, stake_of(world, officer, order)};
  std::ranges::sort(ticket.nations);
  find_where(world.bets, &Bet::id, order.bet)->tickets.push_back(std::move(ticket));
}

int percent_to_hire(const Officer& candidate) { return 50 - (5 * candidate.betray); }

Verdict check(const World& world, const Officer& officer, const Hire& order) {
  const Officer* candidate = world.find(order.officer);
  if (candidate == nullptr || candidate->nation != NationId::none ||
      candidate->city != officer.city) {
    return Rejection::not_for_hire;
  }
  return world.find(officer.nation)->scout_blocked ? Rejection::hiring_blocked : allowed;
}

void perform(World& world, Officer& officer, const Hire& order) {
  Officer& candidate = *world.find(order.officer);
  if (stream_for(world, "hire", number_of(officer.id)).chance(percent_to_hire(candidate), 100)) {
    serve(candidate, officer.nation);
  }
}

}  // namespace guandu::world

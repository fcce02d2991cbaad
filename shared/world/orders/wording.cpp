#include "shared/world/orders/wording.hpp"

#include <fmt/core.h>

#include "shared/base/lookup.hpp"
#include "shared/world/orders/town.hpp"
#include "shared/world/words.hpp"

namespace guandu::world {
namespace {

struct Summary {
  std::string name(CityId id) const { return world.has(id) ? world.city(id).name : "nowhere"; }
  std::string name(OfficerId id) const {
    const Officer* found = world.find(id);
    return found == nullptr ? "nobody" : found->name;
  }

  std::string operator()(const Develop& order) const {
    return fmt::format("Develop {} in {}", name_of(order.work), name(officer.city));
  }
  std::string operator()(const Recruit&) const { return "Recruit in " + name(officer.city); }
  std::string operator()(const Move& order) const { return "Move to " + name(order.city); }
  std::string operator()(const Assign& order) const {
    const bool grants = post_ranks.covers(order.rank) || chief_ranks.covers(order.rank);
    return fmt::format("Send {} to {}{}{}", name(order.officer), name(order.city),
                       grants ? " as " : "", grants ? rank_name(order.rank) : "");
  }
  std::string operator()(const JoinTroop& order) const {
    return "Join the troop of " + name(order.officer);
  }
  std::string operator()(const LeaveTroop&) const {
    return officer.leads_troop() ? "Dissolve the troop" : "Leave the troop";
  }
  std::string operator()(const Trade& order) const {
    const Bargain deal = bargain(world, officer, order);
    return fmt::format("{} {} rice", order.rice > 0 ? "Buy" : "Sell",
                       grouped(deal.given.rice + deal.got.rice));
  }
  std::string operator()(const PlaceBet& order) const {
    std::vector<std::string> names;
    if (const Bet* bet = find_where(world.bets, &Bet::id, order.bet)) {
      for (const Candidate& candidate : bet->candidates) {
        if (contains(order.nations, candidate.nation)) names.push_back(candidate.name);
      }
    }
    return fmt::format("Bet {} gold on {}", grouped(stake_of(world, officer, order)),
                       names.empty() ? "nobody" : listed(names));
  }
  std::string operator()(const Hire& order) const { return "Hire " + name(order.officer); }
  std::string operator()(const SetPolicy& order) const {
    const char* hiring = order.scout_blocked == true ? ", and block hiring" : ", and allow hiring";
    return fmt::format(
        "Set tax to {}% and salaries to {}%{}", std::clamp(order.tax, tax_range.min, tax_range.max),
        std::clamp(order.bill, bill_range.min, bill_range.max), order.scout_blocked ? hiring : "");
  }
  std::string operator()(const Attack& order) const {
    return "Attack " + name(order.city) + (order.in_person ? " in person" : "");
  }

  const World& world;
  const Officer& officer;
};

}  // namespace

std::string summary_of(const World& world, const Order& order) {
  return std::visit(Summary{world, *world.find(order.officer)}, order.deed);
}

std::string effect_of(const World& world, const Order& order) {
  const Officer& officer = *world.find(order.officer);
  return std::visit(
      Overloaded{[&](const Develop& deed) {
                   const Gauge& work = world.city(officer.city)[deed.work];
                   return fmt::format(
                       "+{} {}", std::min(progress_of(world, officer, deed), work.max - work.value),
                       name_of(deed.work));
                 },
                 [&](const Recruit& deed) {
                   return fmt::format("+{} soldiers", grouped(recruits(world, officer, deed)));
                 },
                 [&](const Trade& deed) {
                   const Purse got = bargain(world, officer, deed).got;
                   return fmt::format("+{} {}", grouped(got.gold + got.rice),
                                      deed.rice > 0 ? "rice" : "gold");
                 },
                 [](const auto&) { return std::string(); }},
      order.deed);
}

}  // namespace guandu::world

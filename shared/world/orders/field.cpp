#include "shared/world/orders/field.hpp"

#include <utility>

#include "shared/base/lookup.hpp"
#include "shared/world/officers.hpp"

namespace guandu::world {
namespace {

Verdict check_road(const World& world, const Officer& officer, CityId to) {
  if (!world.has(to)) return Rejection::unknown_city;
  return contains(world.city(to).neighbours, officer.city) ? allowed : Rejection::not_adjacent;
}

OfficerId troop_of(const Officer& officer) {
  return officer.troop == OfficerId::none ? officer.id : officer.troop;
}

}  // namespace

Verdict check(const World& world, const Officer& officer, const Move& order) {
  if (const Verdict refusal = check_road(world, officer, order.city)) return refusal;
  return world.city(order.city).nation == officer.nation ? allowed : Rejection::not_own_city;
}

void perform(World& world, Officer& officer, const Move& order) {
  const CityId from = std::exchange(officer.city, order.city);
  if (!officer.leads_troop()) return;
  for (Officer& member : world.officers) {
    if (member.troop == officer.id && member.city == from) member.city = order.city;
  }
}

Verdict check(const World& world, const Officer& officer, const JoinTroop& order) {
  const Officer* comrade = world.find(order.officer);
  if (comrade == nullptr || comrade->nation != officer.nation) return Rejection::not_your_officer;
  return troop_of(*comrade) == troop_of(officer) ? Rejection::no_change : allowed;
}

void perform(World& world, Officer& officer, const JoinTroop& order) {
  leave_troop(world, officer);
  Officer& leader = *world.find(troop_of(*world.find(order.officer)));
  officer.troop = leader.troop = leader.id;
  if (contains(world.hooks, Hook::move_to_troop_leader)) officer.city = leader.city;
}

Verdict check(const World&, const Officer& officer, const LeaveTroop&) {
  return officer.troop == OfficerId::none ? Rejection::not_in_troop : allowed;
}

void perform(World& world, Officer& officer, const LeaveTroop&) { leave_troop(world, officer); }

std::vector<const Officer*> band_of(const World& world, const Officer& officer) {
  std::vector<const Officer*> band;
  const auto add = [&](const Officer& one) {
    if (one.crew >= least_fighting_crew && band.size() < most_officers_in_an_army) {
      band.push_back(&one);
    }
  };
  add(officer);
  if (!officer.leads_troop()) return band;
  for (const Officer& member : world.officers) {
    if (member.troop == officer.id && member.city == officer.city && &member != &officer)
      add(member);
  }
  return band;
}

Purse rations_for(const std::vector<const Officer*>& band) {
  Fixed crew;
  for (const Officer* officer : band) crew = crew + officer->crew;
  return {.rice = (crew / 100).rounded_into(0, max_holding)};
}

Verdict check(const World& world, const Officer& officer, const Attack& order) {
  if (const Verdict refusal = check_road(world, officer, order.city)) return refusal;
  const Nation& nation = *world.find(officer.nation);
  const Nation* owner = world.find(world.city(order.city).nation);
  if (owner == &nation || (owner != nullptr && owner->invader && nation.invader)) {
    return Rejection::not_a_foe;
  }
  if (world.date < world.war_begins()) return Rejection::peace;
  return band_of(world, officer).empty() ? Rejection::no_crew : allowed;
}

}  // namespace guandu::world

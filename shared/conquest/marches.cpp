#include "shared/conquest/marches.hpp"

#include "shared/base/lookup.hpp"
#include "shared/world/orders/field.hpp"

namespace guandu::conquest {
namespace {

using world::Officer;

// `drawn` is the rice that earlier armies will take from each treasury.
Verdict set_out(Marches& marches, std::map<NationId, int>& drawn, const world::World& world,
                const world::Order& order) {
  if (marches.is_marching(order.officer)) return Rejection::officer_engaged;
  const Officer& officer = *world.find(order.officer);
  const auto& attack = std::get<world::Attack>(order.deed);
  if (const Verdict refusal = world::check(world, officer, attack)) return refusal;
  Siege* siege = find_where(marches.sieges, &Siege::city, attack.city);
  if (siege != nullptr && siege->attacker != officer.nation) return Rejection::city_contested;

  std::vector<const Officer*> band = world::band_of(world, officer);
  std::erase_if(band, [&](const Officer* member) { return marches.is_marching(member->id); });
  if (band.empty()) return Rejection::no_crew;
  const std::size_t room =
      world::most_officers_in_an_army - (siege == nullptr ? 0 : siege->attackers.size());
  if (room == 0) return Rejection::army_full;
  band.resize(std::min(band.size(), room));
  const int rations = world::rations_for(band).rice;
  const int shortfall = std::max(0, rations - officer.purse.rice);
  if (drawn[officer.nation] + shortfall > world.find(officer.nation)->treasury.rice) {
    return Rejection::cannot_pay;
  }

  drawn[officer.nation] += shortfall;
  if (siege == nullptr) siege = &marches.sieges.emplace_back(Siege{attack.city, officer.nation});
  siege->commanders.push_back(officer.id);
  siege->in_person = siege->in_person || attack.in_person;
  marches.rations.emplace(officer.id, rations);
  for (const Officer* member : band) siege->attackers.push_back(member->id);
  return allowed;
}

std::vector<OfficerId> defenders_of(const world::World& world, const world::City& city,
                                    const Marches& marches) {
  std::vector<OfficerId> present;
  for (const Officer& officer : world.officers) {
    if (officer.city == city.id && officer.nation == city.nation && city.nation != NationId::none &&
        officer.crew >= world::least_fighting_crew && !marches.is_marching(officer.id)) {
      present.push_back(officer.id);
    }
  }
  std::ranges::sort(present, {},
                    [&](OfficerId id) { return std::pair(-world.find(id)->crew, id); });
  present.resize(std::min(present.size(), most_defending_officers));
  return present;
}

}  // namespace

bool Marches::is_marching(OfficerId officer) const {
  return std::ranges::any_of(sieges, [&](const Siege& siege) {
    return contains(siege.commanders, officer) || contains(siege.attackers, officer);
  });
}

Marches marches_of(const world::World& world, std::span<const world::Order> orders) {
  Marches marches;
  std::map<NationId, int> drawn;
  for (const world::Order& order : orders) {
    if (!std::holds_alternative<world::Attack>(order.deed)) continue;
    if (const Verdict refusal = set_out(marches, drawn, world, order)) {
      marches.refused.emplace(order.officer, *refusal);
    }
  }
  for (Siege& siege : marches.sieges) {
    siege.defenders = defenders_of(world, world.city(siege.city), marches);
  }
  return marches;
}

}  // namespace guandu::conquest

#include "shared/ai/realm/survey.hpp"

#include "shared/conquest/levies.hpp"
#include "shared/world/orders/field.hpp"

namespace guandu::ai {

// An auto-battle's blow is 26 + 2 × (attack − defence); a usual unit has 14 and 7.
void Might::add(const Stats& stats) {
  endurance += 400 * stats[Stat::hp] / std::max(10, 54 - (2 * stats[Stat::defense]));
  blows += 12 + (2 * stats[Stat::attack]);
}

Might might_of(std::span<const world::Officer* const> officers, std::size_t most) {
  Might might;
  for (const world::Officer* officer : officers.first(std::min(most, officers.size()))) {
    might.add(conquest::stats_of(*officer));
  }
  return might;
}

Survey::Survey(const world::World& world)
    : world_(world), places_(world.cities.size()), serving_(world.nations.size()) {
  for (const world::Officer& officer : world.officers) {
    if (!world.has(officer.city)) continue;
    Place& place = places_[number_of(officer.city) - 1];
    const world::Nation* nation = world.find(officer.nation);
    (nation == nullptr ? place.free : serving_[nation - world.nations.data()]).push_back(&officer);
    if (nation != nullptr && world.city(officer.city).nation == officer.nation &&
        officer.crew >= world::least_fighting_crew) {
      place.armed.push_back(&officer);
    }
  }
  for (const world::City& city : world.cities) {
    Place& place = places_[number_of(city.id) - 1];
    std::ranges::sort(place.armed, {},
                      [](const auto* one) { return std::pair(-one->crew, one->id); });
    place.defence = defence_of(city.id, place.armed);
    place.army = might_of(place.armed, world::most_officers_in_an_army).value();
  }
}

const Survey::Officers& Survey::serving(NationId nation) const {
  return serving_[world_.find(nation) - world_.nations.data()];
}

std::int64_t Survey::defence_of(CityId city, std::span<const world::Officer* const> staying) const {
  const std::size_t officers = std::min(staying.size(), conquest::most_defending_officers);
  Might might = might_of(staying, officers);
  const conquest::Garrison garrison =
      conquest::garrison_of(world_.city(city), world::most_officers_in_an_army - officers);
  for (int company = 0; company < garrison.companies; ++company) might.add(garrison.stats);
  return might.value();
}

std::int64_t Survey::threat_to(CityId city, CityId but) const {
  std::int64_t threat = 0;
  for (const CityId next : world_.city(city).neighbours) {
    if (next == but || world_.city(next).nation == world_.city(city).nation) continue;
    threat = std::max(threat, at(next).army);
  }
  return threat;
}

}  // namespace guandu::ai

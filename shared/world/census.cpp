#include "shared/world/census.hpp"

#include "shared/base/lookup.hpp"

namespace guandu::world {
namespace {

template <typename Entity>
decltype(Entity::id) id_among(const std::vector<Entity>& list, const NameOrId& wanted) {
  using Id = decltype(Entity::id);
  const int* number = std::get_if<int>(&wanted);
  const Entity* found = number == nullptr
                            ? find_where(list, &Entity::name, std::get<std::string>(wanted))
                            : find_where(list, &Entity::id, Id{*number});
  return found == nullptr ? Id::none : found->id;
}

}  // namespace

CityId city_named(const World& world, const NameOrId& name) { return id_among(world.cities, name); }

NationId nation_named(const World& world, const NameOrId& name) {
  return id_among(world.nations, name);
}

std::vector<CityId> cities_of(const World& world, NationId nation) {
  std::vector<CityId> owned;
  for (const City& city : world.cities) {
    if (city.nation == nation) owned.push_back(city.id);
  }
  return owned;
}

const Officer* ruler_of(const World& world, NationId nation) {
  for (const Officer& officer : world.officers) {
    if (officer.nation == nation && officer.rank == ruler_rank) return &officer;
  }
  return nullptr;
}

NationId sole_owner(const World& world) {
  const NationId first = world.cities.empty() ? NationId::none : world.cities.front().nation;
  const bool all =
      std::ranges::all_of(world.cities, [&](const City& city) { return city.nation == first; });
  return all ? first : NationId::none;
}

std::vector<int> steps_from(const World& world, const std::vector<CityId>& starts,
                            const std::function<bool(const City&)>& open) {
  std::vector<int> steps(world.cities.size(), out_of_reach);
  std::vector<CityId> reached = starts;
  for (const CityId start : starts) steps[number_of(start) - 1] = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const CityId from = reached[next];
    for (const CityId to : world.city(from).neighbours) {
      int& known = steps[number_of(to) - 1];
      if (known != out_of_reach || !open(world.city(to))) continue;
      known = steps[number_of(from) - 1] + 1;
      reached.push_back(to);
    }
  }
  return steps;
}

Stream stream_for(const World& world, std::string_view tag) {
  return Stream::of({world.seed, tag, world.date.year, world.date.month});
}

Stream stream_for(const World& world, std::string_view tag, int extra) {
  return Stream::of({world.seed, tag, world.date.year, world.date.month, extra});
}

}  // namespace guandu::world

// Questions about a world. None changes it.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "shared/base/stream.hpp"
#include "shared/world/state.hpp"

namespace guandu::world {

// None if nothing matches.
CityId city_named(const World& world, const NameOrId& name);
NationId nation_named(const World& world, const NameOrId& name);

std::vector<CityId> cities_of(const World& world, NationId nation);
// Null if it has none.
const Officer* ruler_of(const World& world, NationId nation);
// The nation that owns every city, if one does.
NationId sole_owner(const World& world);

inline constexpr int out_of_reach = 1'000'000;

// By city index: the roads to the nearest of `starts`, passing only through cities that are `open`.
std::vector<int> steps_from(const World& world, const std::vector<CityId>& starts,
                            const std::function<bool(const City&)>& open);

// Fresh for each use: the same tag, date and extra number give the same draws.
Stream stream_for(const World& world, std::string_view tag);
Stream stream_for(const World& world, std::string_view tag, int extra);

}  // namespace guandu::world

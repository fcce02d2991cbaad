// What the world's things are called.
#pragma once

#include <string>
#include <string_view>

#include "shared/world/state.hpp"

namespace guandu::world {

// As files spell them.
std::string_view key_of(Work work);
std::string_view key_of(Resource resource);

std::string_view name_of(Work work);
std::string_view city_level_name(int level);
std::string_view nation_level_name(int level);
std::string_view rank_name(int rank);

// The name in the chronicle's colour for its kind.
std::string marked(const City& city);
std::string marked(const Nation& nation);
std::string marked(const Officer& officer);
std::string marked(std::int64_t number);

// `12,500`, of a number that is not negative.
std::string grouped(int number);

// `a`, `a and b`, `a, b and c`.
std::string listed(const std::vector<std::string>& names);

}  // namespace guandu::world

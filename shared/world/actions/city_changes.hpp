#pragma once

#include "shared/world/events/syntax.hpp"

namespace guandu::world {

// ChangeCity, which is nearly all syntax.
Effect read_city_changes(Call& call);

}  // namespace guandu::world

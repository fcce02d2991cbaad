// Gifts to a campaign's party. A conquest has no party, and lets them lie.
#pragma once

#include <string>

#include "shared/world/draft.hpp"

namespace guandu::world {

void grant_gold(Draft& draft, int amount);
// Throws Halt if the pack has no such item.
void grant_item(Draft& draft, const std::string& item_id, int count);

}  // namespace guandu::world

#pragma once

#include "shared/world/draft.hpp"

namespace guandu::world {

// Also inserts the row that settles it once no more than `picks` nations are left.
void open_bet(Draft& draft, int picks, int bonus);
void finish_bet(Draft& draft, int id);

}  // namespace guandu::world

#pragma once

#include "shared/world/draft.hpp"

namespace guandu::world {

void begin_new_year(Draft& draft);
void assign_specialities(Draft& draft);
void add_betrayal(Draft& draft, int count, int if_at_most);
// With `fill`, also as many as would give each regular ruler that many regular officers.
void create_free_officers(Draft& draft, int count, int fill);
void create_administrator(Draft& draft);
void provide_troop_leaders(Draft& draft);
void lose_unique_items(Draft& draft, Fixed probability);
void update_scores(Draft& draft);

}  // namespace guandu::world

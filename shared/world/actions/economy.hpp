#pragma once

#include "shared/world/draft.hpp"

namespace guandu::world {

// Taxes come in and salaries go out.
void process_income(Draft& draft, Resource resource);
// Cities grow and works decay; hoards of the resource shrink.
void process_half_year(Draft& draft, Resource resource);
void process_war_income(Draft& draft);
void randomize_trade(Draft& draft);
void update_supply(Draft& draft);

// A year's, of each resource, before the nation's `bill`.
int salary_of(const Officer& officer);

}  // namespace guandu::world

#pragma once

#include <optional>

#include "shared/world/draft.hpp"

namespace guandu::world {

void update_nation_levels(Draft& draft);
// Neutral small and medium cities far from any power raise flags of their own.
void raise_local_nations(Draft& draft);
// With `fixed`, rulers may or may not change it afterwards.
void block_scouting(Draft& draft, bool blocked, std::optional<bool> fixed);
void reset_officer_locks(Draft& draft);

}  // namespace guandu::world

// What a deployment's class and gear make of it, as far as reported problems let that be known.
#pragma once

#include <optional>
#include <string>

#include "shared/army/career.hpp"
#include "shared/pack/read/scenario.hpp"

namespace guandu::pack {

// Unset if the unit's weapon, ranges or skills are in doubt.
std::optional<Sheet> starting_sheet(const Placement& placement, const Catalog& catalog);

void add_with_promotions(IdSet& classes, std::string class_id, const Definitions& defs);

}  // namespace guandu::pack

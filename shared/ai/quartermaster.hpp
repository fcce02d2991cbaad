#pragma once

#include "shared/campaign/progress.hpp"

namespace guandu::ai {

// The bot's visit to camp: repairs, remedies, then the gear that gains most for its price. What
// nobody has a use for is sold.
void provision(campaign::Progress& progress, const Pack& pack);

}  // namespace guandu::ai

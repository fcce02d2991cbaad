#pragma once

#include "shared/campaign/progress.hpp"

namespace guandu::ai {

// The bot's visit to camp: repairs, remedies, then better gear for whoever can use it.
void provision(campaign::Progress& progress, const Pack& pack);

}  // namespace guandu::ai

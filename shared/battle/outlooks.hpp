#pragma once

#include <array>

#include "shared/battle/outlook.hpp"

namespace guandu::battle {

// By vantage.
using Outlooks = std::array<Outlook, all_vantages.size()>;

// Quicker than asking for each.
Outlooks outlooks_of(const State& state);

}  // namespace guandu::battle

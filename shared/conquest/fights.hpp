// A siege's battle, of either kind, and what comes of it.
#pragma once

#include <array>
#include <vector>

#include "shared/autobattle/autobattle.hpp"
#include "shared/battle/deployment.hpp"
#include "shared/conquest/levies.hpp"

namespace guandu::conquest {

inline constexpr int whole_company = 1000;

struct SiegeResult {
  // After a draw the city holds.
  bool captured = false;
  // By team and company, in thousandths.
  std::array<std::vector<int>, 2> lost;
};

autobattle::Record fight_automatically(const Armies& armies, const Definitions& defs,
                                       Stream stream);
SiegeResult result_of(const autobattle::Record& record);

// From twenty auto-battles, on dice that have nothing to do with the world's.
int percent_to_capture(const Armies& armies, const Definitions& defs);

battle::Setup battle_between(const Armies& armies, const std::string& battlefield,
                             const Seed& seed);
SiegeResult result_of(const battle::State& state);

}  // namespace guandu::conquest

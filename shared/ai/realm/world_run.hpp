// Whole conquests between the computer's nations.
#pragma once

#include <string>
#include <vector>

#include "shared/ai/coverage.hpp"
#include "shared/base/result.hpp"
#include "shared/content/pack.hpp"
#include "shared/world/state.hpp"

namespace guandu::ai {

struct WorldRun {
  world::World world;
  int months = 0;
  std::vector<world::Notice> history;
  Coverage coverage;
};

// Until time stops, or for `most_months`. The error gives the date, row and action that halted it.
Result<WorldRun, std::string> play_world(const Pack& pack, const WorldScenario& scenario,
                                         std::uint64_t seed, int most_months);

}  // namespace guandu::ai

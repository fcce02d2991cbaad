#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tests/bench/versus/load/options.hpp"

namespace guandu::bench {

using Figures = std::vector<std::pair<std::string, double>>;

// docs/performance.md gives the method of each. All throw if anything is refused or lost.
Figures measure_moves(const Options& options);
Figures measure_games(const Options& options);
Figures measure_memory(const Options& options);
Figures measure_crowd(const Options& options);
Figures measure_spectators(const Options& options);
Figures measure_stored(const Options& options);
Figures measure_restart(const Options& options);
// And docs/scaling.md of this.
Figures measure_postgres(const Options& options);

}  // namespace guandu::bench

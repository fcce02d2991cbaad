// The real rooms, lobby, ladder and storage, under a seeded clock, network and disk.
#pragma once

#include <cstdint>
#include <optional>

#include "tests/sim/core/machine/stock.hpp"
#include "tests/sim/core/report.hpp"

namespace guandu::sim {

struct Outcome {
  std::optional<Breach> breach;
  // Of every frame that the server sent, in order.
  std::uint64_t digest = 0;
};

// Plays under faults, then stops them and lets every game end. A trace goes to standard output.
Outcome simulate(const Stock& stock, int seed, Tally& tally, bool tracing = false);

}  // namespace guandu::sim

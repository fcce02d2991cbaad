#include "server/cli/load/tally.hpp"

namespace guandu::cli {

void LoadTally::count_command(std::chrono::steady_clock::duration latency) {
  using Step = std::chrono::duration<std::int64_t, std::ratio<1, 100'000>>;
  ++commands_;
  ++latencies_[std::chrono::ceil<Step>(latency).count()];
}

std::int64_t LoadTally::errors() const {
  std::int64_t total = 0;
  for (const auto& [code, count] : errors_) total += count;
  return total;
}

double LoadTally::percentile_ms(int percent) const {
  std::int64_t seen = 0;
  for (const auto& [steps, count] : latencies_) {
    seen += count;
    if (seen * 100 >= commands_ * percent) return static_cast<double>(steps) / 100;
  }
  return 0;
}

}  // namespace guandu::cli

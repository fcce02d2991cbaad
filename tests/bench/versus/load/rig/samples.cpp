#include "tests/bench/versus/load/rig/samples.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace guandu::bench {

double percentile(Samples samples, double percent) {
  if (samples.empty()) throw std::runtime_error("nothing was measured");
  const double rank = std::max(1.0, std::ceil(static_cast<double>(samples.size()) * percent / 100));
  const auto sample = samples.begin() + static_cast<std::ptrdiff_t>(rank - 1);
  std::ranges::nth_element(samples, sample);
  return *sample;
}

double median(Samples samples) { return percentile(std::move(samples), 50); }

double ms_since(Clock::time_point time) {
  return std::chrono::duration<double, std::milli>(Clock::now() - time).count();
}

Clock::duration span_of(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

}  // namespace guandu::bench

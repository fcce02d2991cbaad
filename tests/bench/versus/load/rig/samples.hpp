#pragma once

#include <vector>

#include "tests/bench/versus/socket/poller.hpp"

namespace guandu::bench {

using Samples = std::vector<double>;

// By nearest rank. Throws if there are none.
double percentile(Samples samples, double percent);
double median(Samples samples);

double ms_since(Clock::time_point time);
Clock::duration span_of(double seconds);

}  // namespace guandu::bench

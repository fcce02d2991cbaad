#pragma once

#include <algorithm>
#include <span>

namespace guandu::test {

// How a quantity that was sampled at even steps has changed. The first third is its warming up.
struct Levelling {
  // At least three samples.
  explicit Levelling(std::span<const double> samples)
      : middle(std::ranges::max(samples.subspan(samples.size() / 3, samples.size() / 3))),
        last(std::ranges::max(samples.last(samples.size() / 3))) {}

  // `slack` is in the quantity's unit. Peaks are compared, so a sawtooth is level.
  bool is_level(double slack) const { return last <= middle + slack; }

  // The peaks of the middle third and the last.
  double middle;
  double last;
};

}  // namespace guandu::test

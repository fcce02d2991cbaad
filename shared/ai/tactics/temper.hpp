// What sets the levels apart.
#pragma once

#include <cstdint>

#include "shared/ai/level.hpp"

namespace guandu::ai {

// Everything that the computer weighs is counted in this. An ordinary unit is worth `a_unit`.
using Worth = std::int64_t;

inline constexpr Worth a_unit = 10'000;

struct Temper {
  // How much of the harm that may come in the foe's turn is counted, in percent.
  int caution = 0;
  // For striking at all, so that an even exchange is taken.
  Worth eagerness = 0;
  // For each step towards where a unit is going.
  Worth pace = 0;
  // Every appraisal is off by up to this much.
  Worth misjudgement = 0;
  // Whether it picks which unit goes next, and sends several against one foe.
  bool plans = false;
};

inline Temper temper_of(Level level) {
  if (level == Level::hard) return {100, 500, 120, 40, true};
  if (level == Level::normal) return {20, 2000, 300, 100, false};
  return {5, 2000, 300, 4500, false};
}

}  // namespace guandu::ai

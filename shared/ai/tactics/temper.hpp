// What sets the levels apart.
#pragma once

#include <cstdint>

#include "shared/ai/level.hpp"
#include "shared/grid/cell.hpp"

namespace guandu::ai {

// Everything that the computer weighs is counted in this. An ordinary unit is worth `a_unit`.
using Worth = std::int64_t;

inline constexpr Worth a_unit = 10'000;

struct Temper {
  // How much of the chance of falling in the foe's turn is counted, in percent.
  int caution = 0;
  // For striking at all, so that an even exchange is taken.
  Worth eagerness = 0;
  // For each step towards where a unit is going.
  Worth pace = 0;
  // It overrates each blow by up to this much.
  Worth misjudgement = 0;
  // The turns for which it waits out of the foe's reach, hoping for the first blow.
  Range patience{0, 0};
  // Each unit may use up to this much less than its move, so that the army arrives piecemeal.
  int straggling = 0;
  // Whether it picks which unit goes next, and sends several against one foe.
  bool plans = false;
};

inline Temper temper_of(Level level) {
  switch (level) {
    case Level::hard:
      return {.caution = 90,
              .eagerness = 800,
              .pace = 250,
              .misjudgement = 80,
              .patience = {1, 4},
              .plans = true};
    case Level::normal:
      return {
          .caution = 20, .eagerness = 2000, .pace = 300, .misjudgement = 200, .patience = {0, 4}};
    default:
      return {.caution = 5,
              .eagerness = 2000,
              .pace = 300,
              .misjudgement = 5 * a_unit,
              .straggling = 3};
  }
}

}  // namespace guandu::ai

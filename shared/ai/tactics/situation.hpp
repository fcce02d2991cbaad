#pragma once

#include "shared/ai/tactics/scales.hpp"
#include "shared/ai/tactics/threats.hpp"

namespace guandu::ai {

// What holds for all of a side's units while one command is chosen.
struct Situation {
  Situation(const battle::View& seen, Level level);
  // Its parts refer to each other.
  Situation(const Situation&) = delete;
  Situation& operator=(const Situation&) = delete;
  ~Situation() = default;

  bool holds_back() const { return view.flow().turn < goes_in_at; }
  // Whether two thirds of the turns allowed have gone.
  bool is_late() const { return goals.last_turn && view.flow().turn * 3 > *goals.last_turn * 2; }

  const battle::View& view;
  Temper temper;
  Goals goals;
  Scales scales;
  Threats threats;
  // The turn in which the side stops holding back and goes in all together. Whims vary it, or the
  // same side would get the first blow in every game.
  int goes_in_at = 0;
  // Caution wears off as these grow, so that no stand-off lasts: the turns since then, and the
  // latest of them in which it has struck no blow.
  int turns_engaged = 0;
  int turns_idle = 0;
};

}  // namespace guandu::ai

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

  // Whether two thirds of the turns allowed have gone.
  bool is_late() const { return goals.last_turn && view.flow().turn * 3 > *goals.last_turn * 2; }

  const battle::View& view;
  Temper temper;
  Goals goals;
  Scales scales;
  Threats threats;
  // The turn of the side's last blow, or 0.
  int fought_in = 0;
  // The turns for which it has faced the foe since then. Caution wears off as they pass, so that
  // no stand-off lasts.
  int turns_waited = 0;
};

}  // namespace guandu::ai

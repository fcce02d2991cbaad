#pragma once

#include <vector>

#include "shared/battle/view.hpp"

namespace guandu::ai {

struct Errand {
  UnitId runner;
  Cell cell;
};

// What a side is playing for, read from the scenario's conditions.
struct Goals {
  std::vector<Errand> errands;
  // Foes whose fall wins the battle, or who threaten a precious unit that cannot flee.
  std::vector<UnitId> quarry;
  // Own units whose fall loses it.
  std::vector<UnitId> precious;
  // False when it is enough to last, or to arrive.
  bool must_fight = false;
};

Goals goals_of(const battle::View& view);

}  // namespace guandu::ai

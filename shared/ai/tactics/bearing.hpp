// Where a unit wants to get to.
#pragma once

#include <optional>

#include "shared/ai/tactics/situation.hpp"
#include "shared/ai/way.hpp"

namespace guandu::ai {

class Bearing {
 public:
  // `heading` is where to look for foes, while none is in view.
  Bearing(const Situation& situation, const battle::Unit& unit, const StandingOrder& order,
          std::optional<Cell> heading);

  // Whether getting there still counts in a turn when the unit could do something else.
  bool is_pressing() const { return pressing_; }
  // Higher for a cell that is further along.
  Worth worth_of(Cell cell) const;

 private:
  std::vector<Cell> goal_cells() const;

  const Situation& situation_;
  const battle::Unit& unit_;
  StandingOrder order_;
  std::optional<Cell> heading_;
  const Errand* errand_;
  bool pressing_ = false;
  // It takes two searches of the map, and many units never need it.
  mutable std::optional<Way> way_;
};

}  // namespace guandu::ai

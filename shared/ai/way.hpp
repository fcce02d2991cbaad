#pragma once

#include <span>

#include "shared/battle/view.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::ai {

// How far each cell is from the nearest of some goals, for one unit and with no regard to others.
// If the unit can get to none of them, the way leads as near as it can come.
class Way {
 public:
  Way(const Map& map, const battle::Unit& unit, std::span<const Cell> goals);
  // With other entry costs than the map's.
  Way(const Map& map, Grid<int> costs, Cell start, std::span<const Cell> goals);

  bool leads_from(Cell cell) const { return from_goals_.reaches(cell); }
  // In movement points; 0 on a goal, and for every cell if there is no goal.
  int steps_left(Cell cell) const;
  // Which way to look for the next step.
  std::optional<Facing> onward_from(Cell cell) const;

 private:
  Grid<int> costs_;
  Paths from_goals_;
};

// The stop that one move takes the unit nearest to the goal, by the shortest walk.
Cell stop_towards(const battle::View& view, const battle::Unit& unit, Cell goal);

}  // namespace guandu::ai

#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "shared/grid/barriers.hpp"

namespace guandu {

// The cheapest four-way walks from the nearest of some starting cells. No step crosses a wall.
class Paths {
 public:
  static constexpr int unreached = std::numeric_limits<int>::max();

  // One move on a map of this size. The search ends at the goal, if there is one.
  struct Outing {
    int width = 0;
    int height = 0;
    Cell start;
    int budget = 0;
    std::optional<Cell> goal;
  };

  // `entry_costs` holds what stepping into each cell costs, from 1 to `impassable`.
  Paths(const Grid<int>& entry_costs, const Barriers& barriers, std::span<const Cell> starts,
        int budget = unreached);
  // Takes time by the budget, however large the map.
  Paths(const Outing& outing, const std::function<int(Cell)>& entry_cost, const Barriers& barriers);

  bool reaches(Cell cell) const { return cost_to(cell) != unreached; }
  int cost_to(Cell cell) const { return covers(cell) ? steps_[inside(cell)].cost : unreached; }
  // Both ends included.
  std::vector<Cell> path_to(Cell cell) const;
  // Cheapest first; ties go to the lowest y, then the lowest x. Incomplete if there was a goal.
  const std::vector<Cell>& reached() const { return reached_; }

 private:
  struct Step {
    int cost = unreached;
    Facing way{};
  };

  Cell inside(Cell cell) const { return {cell.x - corner_.x, cell.y - corner_.y}; }
  bool covers(Cell cell) const {
    return cell.x >= corner_.x && cell.y >= corner_.y && steps_.contains(inside(cell));
  }
  template <typename EntryCost>
  void search(const EntryCost& entry_cost, const Barriers& barriers, std::span<const Cell> starts,
              int budget, std::optional<Cell> goal);

  // The top left of the part of the map that `steps_` covers.
  Cell corner_;
  Grid<Step> steps_;
  std::vector<Cell> reached_;
};

// The cells of a `width` by `height` map that lie within `range` of `centre`, row by row.
std::vector<Cell> cells_around(Cell centre, Range range, int width, int height);

}  // namespace guandu

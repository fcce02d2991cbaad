#pragma once

#include <limits>
#include <span>
#include <vector>

#include "shared/grid/barriers.hpp"

namespace guandu {

inline constexpr int impassable = 99;

// The cheapest four-way walks from the nearest of some starting cells. No step crosses a wall.
class Paths {
 public:
  static constexpr int unreached = std::numeric_limits<int>::max();

  // `entry_costs` holds what stepping into each cell costs, from 1 to `impassable`.
  Paths(const Grid<int>& entry_costs, const Barriers& barriers, std::span<const Cell> starts,
        int budget = unreached);

  bool reaches(Cell cell) const { return steps_.contains(cell) && cost_to(cell) != unreached; }
  int cost_to(Cell cell) const { return steps_[cell].cost; }
  // Both ends included.
  std::vector<Cell> path_to(Cell cell) const;
  // Cheapest first; ties go to the lowest y, then the lowest x.
  const std::vector<Cell>& reached() const { return reached_; }

 private:
  struct Step {
    int cost = unreached;
    Cell from;
  };

  Grid<Step> steps_;
  std::vector<Cell> reached_;
};

// The cells of a `width` by `height` map that lie within `range` of `centre`, row by row.
std::vector<Cell> cells_around(Cell centre, Range range, int width, int height);

}  // namespace guandu

#include "shared/grid/paths.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>

namespace guandu {

Paths::Paths(const Grid<int>& entry_costs, const Barriers& barriers, std::span<const Cell> starts,
             int budget)
    : steps_(entry_costs.width(), entry_costs.height()) {
  using CostYX = std::tuple<int, int, int>;
  std::priority_queue<CostYX, std::vector<CostYX>, std::greater<>> frontier;
  const auto discover = [&](Cell cell, Step step) {
    steps_[cell] = step;
    frontier.emplace(step.cost, cell.y, cell.x);
  };
  for (const Cell start : starts) {
    if (!reaches(start)) discover(start, {0, start});
  }
  // A step's cost depends only on the cell entered, so the first way found to it is the cheapest.
  while (!frontier.empty()) {
    const auto [cost, y, x] = frontier.top();
    frontier.pop();
    const Cell here{x, y};
    reached_.push_back(here);
    for (const Facing way : all_facings) {
      const Cell next = ahead_of(here, way);
      if (!steps_.contains(next) || reaches(next) || entry_costs[next] >= impassable) continue;
      if (barriers.has_wall(here, way)) continue;
      if (entry_costs[next] <= budget - cost) discover(next, {cost + entry_costs[next], here});
    }
  }
}

std::vector<Cell> Paths::path_to(Cell cell) const {
  std::vector<Cell> path{cell};
  while (cost_to(path.back()) > 0) path.push_back(steps_[path.back()].from);
  std::ranges::reverse(path);
  return path;
}

std::vector<Cell> cells_around(Cell centre, Range range, int width, int height) {
  std::vector<Cell> cells;
  const int bottom = std::min(height - 1, centre.y + range.max);
  const int right = std::min(width - 1, centre.x + range.max);
  for (int y = std::max(0, centre.y - range.max); y <= bottom; ++y) {
    for (int x = std::max(0, centre.x - range.max); x <= right; ++x) {
      if (range.covers(distance(centre, {x, y}))) cells.push_back({x, y});
    }
  }
  return cells;
}

}  // namespace guandu

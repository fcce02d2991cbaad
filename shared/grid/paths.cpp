#include "shared/grid/paths.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace guandu {
namespace {

// Cells to go on from, in the order of Paths::reached.
class Frontier {
 public:
  Frontier() { keys_.reserve(32); }

  bool empty() const { return keys_.empty(); }
  void add(Cell cell, int cost) {
    keys_.push_back(bits_of(cost) << 32U | bits_of(cell.y) << 16U | bits_of(cell.x));
    std::ranges::push_heap(keys_, std::greater());
  }
  Cell take_cheapest() {
    std::ranges::pop_heap(keys_, std::greater());
    const std::uint64_t key = keys_.back();
    keys_.pop_back();
    return {static_cast<std::uint16_t>(key), static_cast<std::uint16_t>(key >> 16U)};
  }

 private:
  static std::uint64_t bits_of(int number) { return static_cast<std::uint64_t>(number); }

  std::vector<std::uint64_t> keys_;
};

}  // namespace

// A step's cost depends only on the cell entered, so the first way found to it is the cheapest.
template <typename EntryCost>
void Paths::search(const EntryCost& entry_cost, const Barriers& barriers,
                   std::span<const Cell> starts, int budget, std::optional<Cell> goal) {
  Frontier frontier;
  for (const Cell start : starts) {
    if (reaches(start)) continue;
    steps_[inside(start)].cost = 0;
    frontier.add(start, 0);
  }
  while (!frontier.empty() && !(goal && reaches(*goal))) {
    const Cell here = frontier.take_cheapest();
    const int so_far = cost_to(here);
    if (!goal) reached_.push_back(here);
    for (const Facing way : all_facings) {
      const Cell next = ahead_of(here, way);
      // Each step from there to the goal will cost something too.
      const int affordable = budget - so_far - (goal ? distance(next, *goal) : 0);
      if (affordable < 1 || !covers(next) || reaches(next) || barriers.has_wall(here, way))
        continue;
      const int cost = entry_cost(next);
      if (cost >= impassable || cost > affordable) continue;
      steps_[inside(next)] = {so_far + cost, way};
      frontier.add(next, so_far + cost);
    }
  }
}

Paths::Paths(const Grid<int>& entry_costs, const Barriers& barriers, std::span<const Cell> starts,
             int budget)
    : steps_(entry_costs.width(), entry_costs.height()) {
  search([&](Cell cell) { return entry_costs[cell]; }, barriers, starts, budget, std::nullopt);
}

Paths::Paths(const Outing& outing, const std::function<int(Cell)>& entry_cost,
             const Barriers& barriers) {
  const Cell start = outing.start;
  const auto search_within = [&](int budget) {
    const int reach = std::clamp(budget, 0, outing.width + outing.height);
    corner_ = {std::max(0, start.x - reach), std::max(0, start.y - reach)};
    steps_ = Grid<Step>(std::min(outing.width, start.x + reach + 1) - corner_.x,
                        std::min(outing.height, start.y + reach + 1) - corner_.y);
    search(entry_cost, barriers, std::array{start}, budget, outing.goal);
  };
  if (!outing.goal) {
    search_within(outing.budget);
    return;
  }
  const Cell goal = *outing.goal;
  if (goal.x < 0 || goal.y < 0 || goal.x >= outing.width || goal.y >= outing.height) return;
  // Most walks are straight over open ground, and then no other cell need be looked at.
  const int least = distance(start, goal);
  if (least <= outing.budget) search_within(least);
  if (least < outing.budget && !reaches(goal)) search_within(outing.budget);
}

std::vector<Cell> Paths::path_to(Cell cell) const {
  std::vector<Cell> path;
  path.reserve(8);
  path.push_back(cell);
  while (cost_to(path.back()) > 0) {
    path.push_back(ahead_of(path.back(), opposite_of(steps_[inside(path.back())].way)));
  }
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

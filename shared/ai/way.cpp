#include "shared/ai/way.hpp"

#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/walks.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::ai {
namespace {

Paths paths_from(const Map& map, const Grid<int>& costs, Cell start, std::span<const Cell> goals) {
  Paths paths(costs, map.barriers, goals);
  if (goals.empty() || paths.reaches(start)) return paths;
  const auto gap = [&](Cell cell) {
    return distance(cell,
                    std::ranges::min(goals, {}, [&](Cell goal) { return distance(cell, goal); }));
  };
  const Paths from_start(costs, map.barriers, std::array{start});
  return {costs, map.barriers, std::array{std::ranges::min(from_start.reached(), {}, gap)}};
}

}  // namespace

Way::Way(const Map& map, const battle::Unit& unit, std::span<const Cell> goals)
    : Way(map, entry_costs(map, unit.sheet().move_type), unit.position(), goals) {}

Way::Way(const Map& map, Grid<int> costs, Cell start, std::span<const Cell> goals)
    : costs_(std::move(costs)), from_goals_(paths_from(map, costs_, start, goals)) {}

// Counted backwards from the goal, a cell's cost includes entering the cell itself. That part is
// behind a unit that stands there, and the goal's own cost is the same from everywhere.
int Way::steps_left(Cell cell) const {
  if (!from_goals_.reaches(cell) || from_goals_.cost_to(cell) == 0) return 0;
  return from_goals_.cost_to(cell) - costs_[cell] + 1;
}

std::optional<Facing> Way::onward_from(Cell cell) const {
  if (steps_left(cell) == 0) return std::nullopt;
  const std::vector<Cell> path = from_goals_.path_to(cell);
  return facing_towards(cell, path[path.size() - 2]);
}

Cell stop_towards(const battle::View& view, const battle::Unit& unit, Cell goal) {
  const Way way(view.map(), unit, std::array{goal});
  const battle::Walks walks(view, unit, battle::movement_of(unit));
  return std::ranges::min(walks.stops(), {}, [&](Cell cell) { return way.steps_left(cell); });
}

}  // namespace guandu::ai

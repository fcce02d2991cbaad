#include "shared/ai/tactics/scouting.hpp"

#include "shared/grid/paths.hpp"

namespace guandu::ai {
namespace {

// Of this many cells drawn, the farthest is taken.
constexpr std::uint32_t headings_drawn = 3;

std::optional<Cell> nearest_lead(const battle::View& view, const battle::Unit& unit) {
  std::optional<Cell> nearest;
  const auto rank = [&](Cell cell) { return std::pair(distance(unit.position(), cell), cell); };
  for (const battle::Unit& ally : view.units()) {
    if (ally.team() != unit.team()) continue;
    for (const battle::Record& record : ally.mind.records) {
      if (!nearest || rank(record.poi) < rank(*nearest)) nearest = record.poi;
    }
  }
  return nearest;
}

}  // namespace

Cell heading_for(const battle::View& view, const battle::Unit& unit) {
  if (const std::optional<Cell> lead = nearest_lead(view, unit)) return *lead;
  const auto is_unvisited = [&](std::optional<Cell> cell) {
    return cell && view.unit_at(*cell) == nullptr;
  };
  if (is_unvisited(unit.mind.duty.heading)) return *unit.mind.duty.heading;

  const Map& map = view.map();
  const Paths paths(entry_costs(map, unit.sheet().move_type), map.barriers,
                    std::array{unit.position()});
  // An army that keeps together is not beaten one by one.
  for (const battle::Unit& ally : view.units()) {
    if (ally.team() != unit.team() || !ally.fielded()) continue;
    const std::optional<Cell> shared = ally.mind.duty.heading;
    if (is_unvisited(shared) && paths.reaches(*shared)) return *shared;
  }
  if (!unit.mind.duty.heading) {
    const Cell post = unit.identity.post.cell;
    const Cell opposite{map.cells.width() - 1 - post.x, map.cells.height() - 1 - post.y};
    const Cell across =
        std::ranges::min(paths.reached(), {}, [&](Cell cell) { return distance(cell, opposite); });
    if (is_unvisited(across)) return across;
  }
  const int cells = static_cast<int>(paths.reached().size());
  int farthest = 0;
  for (std::uint32_t draw = 0; draw < headings_drawn; ++draw) {
    farthest = std::max(farthest, view.whim_of(unit, ~draw, cells));
  }
  return paths.reached()[farthest];
}

}  // namespace guandu::ai

#include "shared/ai/scouting.hpp"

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
  const std::optional<Cell> kept = unit.mind.duty.heading;
  if (kept && *kept != unit.position() && view.unit_at(*kept) == nullptr) return *kept;

  const Map& map = view.map();
  const Paths paths(entry_costs(map, unit.sheet().move_type), map.barriers,
                    std::array{unit.position()});
  const int cells = static_cast<int>(paths.reached().size());
  int farthest = 0;
  for (std::uint32_t draw = 0; draw < headings_drawn; ++draw) {
    farthest = std::max(farthest, view.whim_of(unit, ~draw, cells));
  }
  return paths.reached()[farthest];
}

}  // namespace guandu::ai

#include "shared/grid/barriers.hpp"

namespace guandu {

void Barriers::add_wall(Cell one, Cell other) {
  const Facing side = facing_towards(one, other);
  if (marks_.contains(one)) marks_[one] |= wall_on(side);
  if (marks_.contains(other)) marks_[other] |= wall_on(opposite_of(side));
}

// Any of the four edges that meet there, or either of the cells that flank it.
bool Barriers::blocks_corner(Cell from, Facing across, Facing down) const {
  const Cell beside = ahead_of(from, across);
  const Cell below = ahead_of(from, down);
  return has_wall(from, across) || has_wall(from, down) || has_wall(beside, down) ||
         has_wall(below, across) || is_opaque(beside) || is_opaque(below);
}

bool Barriers::has_clear_line(Cell from, Cell to) const {
  if (marks_.values().empty()) return true;
  const int width = std::abs(to.x - from.x);
  const int height = std::abs(to.y - from.y);
  const Facing across = to.x > from.x ? Facing::east : Facing::west;
  const Facing down = to.y > from.y ? Facing::south : Facing::north;
  for (Cell here = from; here != to;) {
    if (here != from && is_opaque(here)) return false;
    // Which of the cell's far edges the line meets first; at 0 it meets their corner.
    const int lead = (((2 * std::abs(here.x - from.x)) + 1) * height) -
                     (((2 * std::abs(here.y - from.y)) + 1) * width);
    if (lead == 0) {
      if (blocks_corner(here, across, down)) return false;
      here = ahead_of(ahead_of(here, across), down);
    } else {
      const Facing way = lead < 0 ? across : down;
      if (has_wall(here, way)) return false;
      here = ahead_of(here, way);
    }
  }
  return true;
}

}  // namespace guandu

#include "shared/battle/senses/sight.hpp"

#include "shared/grid/paths.hpp"

namespace guandu::battle {
namespace {

Awareness glimpse_from(const Map& map, Pose eye, int sight, Cell cell, bool crouching) {
  switch (cone_part(map, eye, sight, cell)) {
    case ConePart::outside: break;
    case ConePart::edge: return crouching ? Awareness::unaware : Awareness::may_have_seen;
    case ConePart::core:
      return crouching && bearing_of(cell, eye).forward > 2 ? Awareness::may_have_seen
                                                            : Awareness::seen;
  }
  return Awareness::unaware;
}

bool is_within(const Map& map, Cell eye, int steps, Cell cell) {
  return distance(eye, cell) <= steps && map.barriers.has_clear_line(eye, cell);
}

}  // namespace

ConePart cone_part(const Map& map, Pose eye, int sight, Cell cell) {
  const auto [forward, sideways] = bearing_of(cell, eye);
  if (forward < 1 || forward > sight || sideways > forward) return ConePart::outside;
  if (!map.barriers.has_clear_line(eye.cell, cell)) return ConePart::outside;
  return sideways == forward || forward == sight ? ConePart::edge : ConePart::core;
}

Awareness glimpse(const Map& map, const Unit& observer, Cell cell, bool crouching) {
  return glimpse_from(map, observer.pose(), observer.identity.perception.sight, cell, crouching);
}

bool is_close_by(const Map& map, const Unit& observer, Cell cell) {
  return is_within(map, observer.position(), observer.identity.perception.around, cell);
}

bool watches(const Map& map, const Unit& observer, Cell cell) {
  if (!observer.fielded()) return false;
  return is_close_by(map, observer, cell) ||
         cone_part(map, observer.pose(), observer.identity.perception.sight, cell) !=
             ConePart::outside;
}

bool would_make_out(const Map& map, const Unit& observer, Pose pose, const Unit& foe) {
  if (foe.concealed()) return false;
  const Perception& perception = observer.identity.perception;
  return is_within(map, pose.cell, perception.around, foe.position()) ||
         glimpse_from(map, pose, perception.sight, foe.position(), foe.status.crouching) !=
             Awareness::unaware;
}

Sight sight_of(const Map& map, const Unit& observer) {
  Sight sight;
  if (!observer.fielded()) return sight;
  const Perception& perception = observer.identity.perception;
  const Range furthest{0, std::max(2 * perception.sight, perception.around)};
  for (const Cell cell :
       cells_around(observer.position(), furthest, map.cells.width(), map.cells.height())) {
    const ConePart part = cone_part(map, observer.pose(), perception.sight, cell);
    if (part == ConePart::core) sight.core.push_back(cell);
    if (part == ConePart::edge) sight.edge.push_back(cell);
    if (is_close_by(map, observer, cell)) sight.around.push_back(cell);
  }
  return sight;
}

}  // namespace guandu::battle

#include "shared/battle/walks.hpp"

#include "shared/battle/senses/sight.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::battle {
namespace {

// Round foes, and round the cells that are `shunned`.
template <typename Shunned>
Paths paths_past_foes(const View& view, const Unit& unit, int movement, std::optional<Cell> goal,
                      Shunned shunned) {
  std::vector<Cell> foes;
  for (const Unit& other : view.units()) {
    if (other.team() != unit.team() && other.fielded() &&
        distance(other.position(), unit.position()) <= movement) {
      foes.push_back(other.position());
    }
  }
  const Map& map = view.map();
  // Neighbouring cells are mostly alike.
  const Terrain* last_terrain = nullptr;
  int last_cost = 0;
  const auto entry_cost = [&](Cell cell) {
    if (map.barriers.is_void(cell) || contains(foes, cell) || shunned(cell)) return impassable;
    if (const Terrain* terrain = &map.terrain_at(cell); terrain != last_terrain) {
      last_terrain = terrain;
      last_cost = move_cost_of(*terrain, unit.sheet().move_type);
    }
    return last_cost;
  };
  return {{map.cells.width(), map.cells.height(), unit.position(), movement, goal},
          std::cref(entry_cost),
          map.barriers};
}

}  // namespace

Walks::Walks(const View& view, const Unit& unit, int movement, std::optional<Cell> goal)
    : view_(view),
      unit_(unit),
      direct_(paths_past_foes(view, unit, movement, goal, [](Cell) { return false; })) {
  if (unit.team() != view.side()) return;
  const std::vector<Trap> traps = view.traps();
  const auto is_armed = [&](Cell cell) { return find_where(traps, &Trap::cell, cell) != nullptr; };
  if (!traps.empty()) safe_ = paths_past_foes(view, unit, movement, goal, is_armed);

  // Guards keep to their rounds, whoever is watching.
  if (!view.rules().stealth || !is_for_people(view.scenario(), unit.team())) return;
  unseen_ = paths_past_foes(view, unit, movement, goal, [&](Cell cell) {
    return is_armed(cell) ||
           exposure_on(view, unit, cell, unit.status.crouching) != Awareness::unaware;
  });
}

const Paths& Walks::way_to(Cell cell) const {
  const Paths& usual = safe_ && safe_->reaches(cell) ? *safe_ : direct_;
  return unseen_ && unseen_->cost_to(cell) == usual.cost_to(cell) ? *unseen_ : usual;
}

std::vector<Cell> Walks::stops() const {
  std::vector<Cell> stops = direct_.reached();
  for (const Unit& other : view_.units()) {
    if (other.fielded() && other.id != unit_.id && reaches(other.position())) {
      std::erase(stops, other.position());
    }
  }
  return stops;
}

Pose pose_after(const Unit& unit, std::span<const Cell> path) {
  if (path.size() < 2) return unit.pose();
  return {path.back(), facing_towards(path[path.size() - 2], path.back())};
}

bool stays_in_view(const View& view, const Unit& unit, Pose pose, const Unit& foe) {
  if (!view.rules().fog || foe.team() == unit.team()) return true;
  return std::ranges::any_of(view.units(), [&](const Unit& ally) {
    return ally.fielded() && ally.team() == unit.team() &&
           would_make_out(view.map(), ally, ally.id == unit.id ? pose : ally.pose(), foe);
  });
}

Awareness exposure_on(const View& view, const Unit& unit, Cell cell, bool crouching) {
  Awareness strongest = Awareness::unaware;
  if (!view.rules().stealth || unit.identity.invisible) return strongest;
  for (const Unit& foe : view.units()) {
    if (!foe.fielded() || foe.team() == unit.team()) continue;
    strongest = std::max(strongest, glimpse(view.map(), foe, cell, crouching));
  }
  return strongest;
}

Awareness exposure_along(const View& view, const Unit& unit, std::span<const Cell> path,
                         bool crouching) {
  Awareness strongest = Awareness::unaware;
  for (const Cell cell : path.subspan(1)) {
    strongest = std::max(strongest, exposure_on(view, unit, cell, crouching));
  }
  return strongest;
}

}  // namespace guandu::battle

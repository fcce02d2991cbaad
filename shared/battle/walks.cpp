#include "shared/battle/walks.hpp"

#include "shared/battle/senses/sight.hpp"

namespace guandu::battle {
namespace {

Grid<int> costs_past_foes(const View& view, const Unit& unit) {
  Grid<int> costs = entry_costs(view.map(), unit.sheet().move_type);
  for (const Unit& other : view.units()) {
    if (other.fielded() && other.team() != unit.team()) costs[other.position()] = impassable;
  }
  return costs;
}

}  // namespace

Walks::Walks(const View& view, const Unit& unit, int movement)
    : Walks(view, unit, movement, costs_past_foes(view, unit)) {}

Walks::Walks(const View& view, const Unit& unit, int movement, Grid<int> costs)
    : view_(view),
      unit_(unit),
      direct_(costs, view.map().barriers, std::array{unit.position()}, movement) {
  if (unit.team() != view.side()) return;
  const auto search_without = [&](const std::vector<Cell>& shunned, std::optional<Paths>& paths) {
    if (shunned.empty()) return;
    for (const Cell cell : shunned) costs[cell] = impassable;
    paths.emplace(costs, view.map().barriers, std::array{unit.position()}, movement);
  };
  std::vector<Cell> armed;
  for (const Trap& trap : view.traps()) {
    if (direct_.reaches(trap.cell)) armed.push_back(trap.cell);
  }
  search_without(armed, safe_);

  // Guards keep to their rounds, whoever is watching.
  if (!view.rules().stealth || !is_for_people(view.scenario(), unit.team())) return;
  std::vector<Cell> watched = direct_.reached();
  std::erase_if(watched, [&](Cell cell) {
    return exposure_on(view, unit, cell, unit.status.crouching) == Awareness::unaware;
  });
  search_without(watched, unseen_);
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

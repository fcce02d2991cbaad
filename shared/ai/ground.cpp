#include "shared/ai/ground.hpp"

#include <utility>

#include "shared/battle/combat.hpp"
#include "shared/battle/skills.hpp"

namespace guandu::ai {
namespace {

// A marked foe, or a quarry, seems this many steps nearer.
int allure_of(const battle::Unit& foe, const Goals& goals) {
  return foe.identity.target_priority + (contains(goals.quarry, foe.id) ? 6 : 0);
}

// The cells from which the unit could strike the foe that it should go for.
std::vector<Cell> striking_cells(const battle::View& view, const Goals& goals,
                                 const battle::Unit& unit, const Grid<int>& costs) {
  const Paths from_unit(costs, std::array{unit.position()});
  const std::vector<Range> ranges = battle::striking_ranges(view, unit);
  std::vector<Cell> best;
  int best_cost = Paths::unreached;
  for (const battle::Unit& foe : view.units()) {
    if (!foe.fielded() || foe.team() == unit.team()) continue;
    std::vector<Cell> cells;
    for (const Range range : ranges) {
      for (const Cell cell : cells_around(foe.position(), range, costs.width(), costs.height())) {
        if (from_unit.reaches(cell) && cell != foe.position()) cells.push_back(cell);
      }
    }
    for (const Cell cell : cells) {
      const int cost = from_unit.cost_to(cell) - allure_of(foe, goals);
      if (cost < best_cost) std::tie(best_cost, best) = std::pair(cost, cells);
    }
  }
  return best;
}

int worst_blow(const battle::View& view, const battle::Unit& foe, const battle::Unit& unit) {
  int damage = battle::attack_exchange(view, foe, foe.position(), unit).blow.damage;
  for (const std::string& skill_id : foe.sheet().skills) {
    const Skill& skill = view.defs().skills.at(skill_id);
    if (skill.mp_cost > foe.status.mp) continue;
    const battle::Blow blow = battle::skill_exchange(view, foe, foe.position(), skill, unit).blow;
    damage = std::max(damage, blow.damage);
  }
  return damage;
}

// The unit is about to move, so the cell that it holds now will bar nobody's way.
Paths walks_past(const battle::View& view, const battle::Unit& foe, const battle::Unit& unit) {
  Grid<int> costs = entry_costs(view.map(), foe.sheet().move_type);
  for (const battle::Unit& ally : view.units()) {
    if (ally.fielded() && ally.team() == unit.team() && ally.id != unit.id) {
      costs[ally.position()] = impassable;
    }
  }
  return {costs, std::array{foe.position()}, foe.sheet().move};
}

Grid<int> peril_for(const battle::View& view, const battle::Unit& unit) {
  Grid<int> peril(view.map().cells.width(), view.map().cells.height());
  Grid<UnitId> last_counted(peril.width(), peril.height());
  for (const battle::Unit& foe : view.units()) {
    if (!foe.fielded() || foe.team() == unit.team() || !foe.identity.controllable) continue;
    const int damage = worst_blow(view, foe, unit);
    const Paths walks = walks_past(view, foe, unit);
    for (const Range range : battle::striking_ranges(view, foe)) {
      for (const Cell stop : walks.reached()) {
        for (const Cell cell : cells_around(stop, range, peril.width(), peril.height())) {
          if (std::exchange(last_counted[cell], foe.id) != foe.id) peril[cell] += damage;
        }
      }
    }
  }
  return peril;
}

}  // namespace

Ground::Ground(const battle::View& view, const Goals& goals, const battle::Unit& unit)
    : view_(view),
      goals_(goals),
      unit_(unit),
      errand_(find_where(goals.errands, &Errand::runner, unit.id)) {
  const Grid<int> costs = entry_costs(view.map(), unit.sheet().move_type);
  if (errand_ != nullptr) {
    way_.emplace(costs, std::array{errand_->cell});
  } else if (goals.must_fight || !goals.errands.empty()) {
    way_.emplace(costs, striking_cells(view, goals, unit, costs));
  }
  // With nowhere to go, a unit has only to last.
  if (!way_ || contains(goals.precious, unit.id)) peril_ = peril_for(view, unit);
}

// Counted backwards from the goal, a cell's cost includes entering the cell itself. That part is
// behind a unit that stands there, and the goal's own cost is the same from everywhere.
Worth Ground::steps_gained(Cell cell) const {
  if (!way_ || !way_->reaches(cell) || !way_->reaches(unit_.position())) return 0;
  const auto steps_left = [&](Cell from) {
    const std::vector<Cell> path = way_->path_to(from);
    return path.size() < 2 ? 0 : way_->cost_to(path[path.size() - 2]) + 1;
  };
  return steps_left(unit_.position()) - steps_left(cell);
}

Worth Ground::worth_of(Cell cell, bool busy) const {
  const Terrain& terrain = view_.map().terrain_at(cell);
  Worth worth = std::clamp((10 * terrain.defense) + terrain.avoid, -45, 45);
  if (errand_ != nullptr) {
    if (cell == errand_->cell) return 1'000'000;
    worth += 1500 * steps_gained(cell);
  } else {
    worth += busy ? 0 : 100 * steps_gained(cell);
    if (find_where(goals_.errands, &Errand::cell, cell) != nullptr) worth -= 10'000;
  }
  if (peril_) {
    const int damage = (*peril_)[cell];
    worth -= damage >= unit_.status.hp ? 20'000 + (Worth{50} * damage) : Worth{5} * damage;
  }
  return worth;
}

}  // namespace guandu::ai

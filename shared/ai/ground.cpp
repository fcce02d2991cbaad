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

// The cells from which the unit could strike the foe that it should go for. If there are none that
// it can get to, the cells of all foes.
std::vector<Cell> striking_cells(const battle::View& view, const Goals& goals,
                                 const battle::Unit& unit) {
  const Map& map = view.map();
  const Paths from_unit(entry_costs(map, unit.sheet().move_type), map.barriers,
                        std::array{unit.position()});
  std::vector<Cell> foes;
  std::vector<Cell> best;
  int best_cost = Paths::unreached;
  for (const battle::Unit& foe : view.units()) {
    if (!foe.fielded() || foe.team() == unit.team()) continue;
    foes.push_back(foe.position());
    // What can be struck from a cell can also strike it.
    std::vector<Cell> cells = battle::cells_struck_from(view, unit, foe.position());
    std::erase_if(cells,
                  [&](Cell cell) { return !from_unit.reaches(cell) || cell == foe.position(); });
    for (const Cell cell : cells) {
      const int cost = from_unit.cost_to(cell) - allure_of(foe, goals);
      if (cost < best_cost) std::tie(best_cost, best) = std::pair(cost, cells);
    }
  }
  return best.empty() ? foes : best;
}

int worst_blow(const battle::View& view, const battle::Unit& foe, const battle::Unit& unit) {
  int damage = battle::attack_exchange(view, foe, foe.position(), unit).blow.damage;
  for (const std::string& skill_id : foe.sheet().skills) {
    const Skill& skill = view.defs().skills.at(skill_id);
    if (skill.mp_cost > foe.status.mp) continue;
    const battle::Casting casting{foe, skill, foe.pose(), unit.position()};
    damage = std::max(damage, battle::skill_blow(view, casting, unit).damage);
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
  return {costs, view.map().barriers, std::array{foe.position()}, foe.sheet().move};
}

Grid<int> peril_for(const battle::View& view, const battle::Unit& unit) {
  Grid<int> peril(view.map().cells.width(), view.map().cells.height());
  Grid<UnitId> last_counted(peril.width(), peril.height());
  for (const battle::Unit& foe : view.units()) {
    if (!foe.fielded() || foe.team() == unit.team() || !foe.identity.controllable) continue;
    const int damage = worst_blow(view, foe, unit);
    const Paths walks = walks_past(view, foe, unit);
    for (const Cell stop : walks.reached()) {
      for (const Cell cell : battle::cells_struck_from(view, foe, stop)) {
        if (std::exchange(last_counted[cell], foe.id) != foe.id) peril[cell] += damage;
      }
    }
  }
  return peril;
}

}  // namespace

Ground::Ground(const battle::View& view, const Goals& goals, const battle::Unit& unit,
               std::optional<Cell> heading)
    : view_(view),
      goals_(goals),
      unit_(unit),
      errand_(find_where(goals.errands, &Errand::runner, unit.id)) {
  if (errand_ != nullptr) {
    way_.emplace(view.map(), unit, std::array{errand_->cell});
  } else if (heading) {
    way_.emplace(view.map(), unit, std::array{*heading});
  } else if (goals.must_fight || !goals.errands.empty()) {
    way_.emplace(view.map(), unit, striking_cells(view, goals, unit));
  }
  // With nowhere to go, a unit has only to last.
  if (!way_ || contains(goals.precious, unit.id)) peril_ = peril_for(view, unit);
}

Worth Ground::steps_gained(Cell cell) const {
  return way_ ? way_->steps_left(unit_.position()) - way_->steps_left(cell) : 0;
}

Worth Ground::worth_of(Cell cell, bool busy) const {
  const Terrain& terrain = view_.map().terrain_at(cell);
  Worth worth = std::clamp((10 * terrain.defense) + terrain.avoid, -45, 45);
  if (errand_ != nullptr) {
    const bool must_step_off = errand_->springs_event && unit_.position() == errand_->cell;
    if (cell == errand_->cell) return must_step_off ? -1'000'000 : 1'000'000;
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

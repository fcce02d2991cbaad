#include "shared/ai/tactics/bearing.hpp"

#include "shared/grid/paths.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;

// For each step of one who must get there.
constexpr Worth running_pace = 700;
constexpr Worth desperate_pace = 5 * a_unit;
// An escort fights the foes within this many steps of its runner, or of where that is going.
constexpr int escort_span = 8;
// With no such foe, it draws back for the last steps, or its crowd could shut the runner out.
constexpr int steps_to_stand_back = 2;

// A marked foe, or a quarry, seems this many steps nearer, and one that never moves further off.
int allure_of(const Unit& foe, const Situation& situation) {
  const Goals& goals = situation.goals;
  int allure = foe.identity.target_priority;
  if (contains(goals.quarry, foe.id)) allure += situation.is_late() ? 40 : 6;
  if (contains(goals.fugitives, foe.id)) allure += 40;
  return allure == 0 && !foe.identity.controllable ? -6 : allure;
}

bool is_in_the_way(const Unit& foe, const Situation& situation) {
  return std::ranges::any_of(situation.goals.errands, [&](const Errand& errand) {
    const Cell runner = situation.view.find_unit(errand.runner)->position();
    const int gap = distance(foe.position(), runner);
    return gap <= escort_span &&
           distance(foe.position(), errand.cell) <= distance(runner, errand.cell) + 2;
  });
}

// The cells from which the unit could strike the foe that it should go for. If there are none that
// it can get to, the cells of all foes.
std::vector<Cell> striking_cells(const Situation& situation, const Unit& unit) {
  const Map& map = situation.view.map();
  const Paths from_unit(entry_costs(map, unit.sheet().move_type), map.barriers,
                        std::array{unit.position()});
  const Range range{std::max(1, unit.sheet().range.min), reach_of(unit, situation.view.defs())};
  std::vector<Cell> foes;
  std::vector<Cell> best;
  int best_cost = Paths::unreached;
  for (const Unit& foe : situation.view.units()) {
    if (!foe.fielded() || foe.team() == unit.team()) continue;
    if (!situation.goals.must_fight && !is_in_the_way(foe, situation)) continue;
    foes.push_back(foe.position());
    const int allure = allure_of(foe, situation);
    if (distance(unit.position(), foe.position()) - range.max - allure >= best_cost) continue;
    std::vector<Cell> cells =
        cells_around(foe.position(), range, map.cells.width(), map.cells.height());
    std::erase_if(cells, [&](Cell cell) {
      return !from_unit.reaches(cell) || !map.barriers.has_clear_line(cell, foe.position());
    });
    for (const Cell cell : cells) {
      const int cost = from_unit.cost_to(cell) - allure;
      if (cost < best_cost) std::tie(best_cost, best) = std::pair(cost, cells);
    }
  }
  return best.empty() ? foes : best;
}

int steps_to_nearest_foe(const battle::View& view, Cell cell) {
  std::optional<int> nearest;
  for (const Unit& foe : view.units()) {
    if (!foe.fielded() || foe.team() == view.side() || !foe.identity.controllable) continue;
    const int steps = distance(cell, foe.position());
    nearest = std::min(steps, nearest.value_or(steps));
  }
  return nearest.value_or(0);
}

bool can_give_chase(const Situation& situation, const Unit& unit) {
  return std::ranges::any_of(situation.goals.fugitives, [&](UnitId id) {
    return unit.sheet().move >= situation.view.find_unit(id)->sheet().move;
  });
}

}  // namespace

Bearing::Bearing(const Situation& situation, const Unit& unit, const StandingOrder& order,
                 std::optional<Cell> heading)
    : situation_(situation),
      unit_(unit),
      order_(order),
      heading_(heading),
      errand_(find_where(situation.goals.errands, &Errand::runner, unit.id)) {
  const bool hunts =
      order.stance == Stance::free && !contains(situation.goals.precious, unit.id) &&
      (can_give_chase(situation, unit) || (situation.is_late() && !situation.goals.quarry.empty()));
  pressing_ = errand_ != nullptr || order.stance == Stance::flee || hunts;
}

std::vector<Cell> Bearing::goal_cells() const {
  const Goals& goals = situation_.goals;
  if (errand_ != nullptr) return {errand_->cell};
  if (order_.stance == Stance::guard) return {order_.post.value_or(unit_.identity.post.cell)};
  if (order_.stance == Stance::flee) return situation_.view.map().exits;
  if (heading_) return {*heading_};
  std::vector<Cell> cells;
  if (goals.must_fight || !goals.errands.empty()) cells = striking_cells(situation_, unit_);
  if (cells.empty() && !goals.errands.empty()) {
    const Errand& errand = goals.errands.front();
    const Cell runner = situation_.view.find_unit(errand.runner)->position();
    const bool is_nearly_there = distance(runner, errand.cell) <= steps_to_stand_back;
    return {is_nearly_there ? unit_.identity.post.cell : errand.cell};
  }
  return cells.empty() ? goals.to_defend : cells;
}

Worth Bearing::worth_of(Cell cell) const {
  const battle::View& view = situation_.view;
  if (errand_ == nullptr && order_.stance == Stance::flee && view.map().exits.empty()) {
    return running_pace * steps_to_nearest_foe(view, cell);
  }
  if (errand_ != nullptr && cell == errand_->cell) {
    const bool must_step_off = errand_->springs_event && unit_.position() == cell;
    return (must_step_off ? -1000 : 1000) * a_unit;
  }
  if (!way_) way_.emplace(view.map(), unit_, goal_cells());
  const int steps = way_->steps_left(unit_.position());
  const int gained = steps - way_->steps_left(cell);
  if (!pressing_) return situation_.temper.pace * gained;

  const std::optional<int> last_turn = situation_.goals.last_turn;
  const bool no_turn_to_spare = errand_ != nullptr && last_turn &&
                                steps > (*last_turn - view.flow().turn) * unit_.sheet().move;
  return (no_turn_to_spare ? desperate_pace : running_pace) * gained;
}

}  // namespace guandu::ai

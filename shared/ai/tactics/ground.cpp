#include "shared/ai/tactics/ground.hpp"

#include <limits>

#include "shared/battle/turns/allowance.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;

constexpr std::uint32_t whim_of_appraisal = 0x7fff'0000;
constexpr std::uint32_t whim_of_pace = 0x7fff'0002;
constexpr int turns_of_circling = 8;

int movement_under(const Situation& situation, const Unit& unit, Stance stance, bool scouts) {
  const battle::View& view = situation.view;
  if (stance == Stance::hold || unit.status.acted || battle::check_may_move(view, unit)) return 0;
  const int movement = battle::movement_of(unit);
  // Scouts with time in hand vary their pace, or the same side would always spot the other first.
  const int dawdling = scouts && !situation.goals.last_turn ? 2 : 0;
  // Two units can circle each other for ever, unless one of them now and then stands still.
  const int most = situation.turns_idle >= turns_of_circling
                       ? movement
                       : std::min(movement - 1, std::max(dawdling, situation.temper.straggling));
  if (stance != Stance::free || most <= 0) return movement;
  return movement - view.whim_of(unit, whim_of_pace, most + 1);
}

bool is_within_bounds(const Unit& unit, const StandingOrder& order, Cell cell) {
  return order.stance != Stance::guard || cell == unit.position() ||
         distance(cell, order.post.value_or(unit.identity.post.cell)) <=
             order.radius.value_or(unit.sheet().move);
}

// A runner needs its destination free, and unless a foe is near, the cells just ahead of it.
Worth cost_of_obstructing(const Situation& situation, const Unit& unit, const Ground::Stop& stop) {
  const Errand* own = find_where(situation.goals.errands, &Errand::runner, unit.id);
  Worth cost = 0;
  for (const Errand& errand : situation.goals.errands) {
    if (own != nullptr && own->cell == errand.cell) continue;
    if (stop.cell == errand.cell) return a_unit;
    const Unit& runner = *situation.view.find_unit(errand.runner);
    const bool is_just_ahead =
        distance(stop.cell, runner.position()) <= runner.sheet().move &&
        distance(stop.cell, errand.cell) < distance(runner.position(), errand.cell);
    if (is_just_ahead && own == nullptr && stop.onslaught.blows.empty()) cost = a_unit / 4;
  }
  return cost;
}

// Less than any level's pace, so that cover holds nobody back.
Worth worth_of_cover(const Terrain& terrain) {
  return std::clamp((20 * terrain.defense) + (2 * terrain.avoid), -70, 70);
}

}  // namespace

Ground::Ground(const Situation& situation, const Unit& unit, const StandingOrder& order,
               std::optional<Cell> heading)
    : situation_(situation),
      unit_(unit),
      walks_(situation.view, unit,
             movement_under(situation, unit, order.stance, heading.has_value())),
      peril_(situation, unit, order.stance),
      bearing_(situation, unit, order, heading),
      whim_(static_cast<std::uint32_t>(situation.view.whim_of(unit, whim_of_appraisal, 1 << 30))) {
  const battle::View& view = situation.view;
  const bool may_act_here = !battle::check_may_act(view, unit);
  const bool may_act_there = battle::may_act_after_moving(view, unit);
  const std::vector<Cell> cells = walks_.stops();
  stops_.reserve(cells.size());
  for (const Cell cell : cells) {
    const bool stays = cell == unit.position();
    Stop stop{cell, (stays ? may_act_here : may_act_there) && is_within_bounds(unit, order, cell),
              peril_.onslaught_on(cell), worth_of_cover(view.map().terrain_at(cell))};
    // Too little to turn it from its way, and nobody fidgets for a whim.
    if (!stays) stop.footing -= whim_about(cell, 0, situation.temper.pace / 3);
    if (bearing_.is_pressing() && cells.size() > 1) stop.footing += bearing_.worth_of(cell);
    stop.footing -= cost_of_obstructing(situation, unit, stop);
    stop.worth = worth_of(stop, unit.status.hp);
    stops_.push_back(std::move(stop));
  }
  // Stable, so that a tie goes to the shortest walk.
  std::ranges::stable_sort(stops_, std::greater{}, &Stop::worth);
}

std::pair<Cell, Worth> Ground::best_march() const {
  if (bearing_.is_pressing() || stops_.size() == 1) return {stops_[0].cell, stops_[0].worth};
  Worth furthest = std::numeric_limits<Worth>::min();
  std::pair best(unit_.position(), furthest);
  for (const Stop& stop : stops_) {
    const Worth progress = bearing_.worth_of(stop.cell);
    furthest = std::max(furthest, progress);
    if (stop.worth + progress > best.second) best = {stop.cell, stop.worth + progress};
  }
  // Marching is worth nothing in itself, or it would outbid fighting.
  return {best.first, best.second - furthest};
}

Pose Ground::pose_on(const Stop& stop) const {
  return battle::pose_after(unit_, walks_.path_to(stop.cell));
}

bool Ground::is_threatened() const {
  return std::ranges::any_of(stops_,
                             [](const Stop& stop) { return !stop.onslaught.blows.empty(); });
}

Worth Ground::whim_about(Cell cell, std::uint32_t about, Worth most) const {
  std::uint32_t mixed = whim_;
  for (const std::uint32_t part :
       {static_cast<std::uint32_t>(cell.x), static_cast<std::uint32_t>(cell.y), about}) {
    mixed = (mixed ^ part) * 0x9e37'79b1U;
    mixed ^= mixed >> 15U;
  }
  return Worth{mixed} % (most + 1);
}

}  // namespace guandu::ai

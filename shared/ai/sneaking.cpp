#include "shared/ai/sneaking.hpp"

#include <limits>

#include "shared/ai/way.hpp"
#include "shared/battle/areas.hpp"
#include "shared/battle/senses/awareness.hpp"
#include "shared/battle/senses/sight.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/walks.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::ai {
namespace {

using battle::Awareness;
using battle::Unit;
using battle::View;

constexpr int most_patience = 40;
// Risks are counted in steps.
constexpr int for_being_seen = 14;
constexpr int for_being_glimpsed = 6;
constexpr int for_lingering_in_sight = 8;
constexpr int for_lingering_near = 3;
constexpr int for_lingering_under_fire = 4;

int risk_of(Awareness exposure) {
  if (exposure == Awareness::unaware) return 0;
  return exposure == Awareness::seen ? for_being_seen : for_being_glimpsed;
}

// The turn by which risks have shrunk to nothing, so that no stand-off outlasts the time there is.
int patience_under(const Condition& defeat) {
  int patience = defeat.kind == ConditionKind::turn_limit ? defeat.turn / 2 : most_patience;
  for (const Condition& part : defeat.parts) patience = std::min(patience, patience_under(part));
  return std::clamp(patience, 1, most_patience);
}

int patience_of(const View& view) {
  return patience_under(view.side() == Team::player ? view.scenario().defeat
                                                    : view.scenario().victory);
}

// Round those who never move, if there is such a way. Allies can be passed, but hold their exit.
Way way_out(const View& view, const Unit& unit) {
  const Map& map = view.map();
  Grid<int> costs = entry_costs(map, unit.sheet().move_type);
  std::vector<Cell> exits = map.exits;
  for (const Cell cell : standing_obstacles(view, unit)) {
    costs[cell] = impassable;
    std::erase(exits, cell);
  }
  for (const Unit& other : view.units()) {
    if (other.fielded() && !other.identity.controllable) std::erase(exits, other.position());
  }
  if (!Paths(costs, map.barriers, exits).reaches(unit.position())) return {map, unit, map.exits};
  return {map, std::move(costs), unit.position(), exits};
}

class Sneak {
 public:
  Sneak(const View& view, const Unit& unit)
      : view_(view),
        unit_(unit),
        way_(way_out(view, unit)),
        patience_(patience_of(view)),
        caution_(std::max(0, patience_ - view.flow().turn)) {
    if (std::optional<Way> detour = way_round_cones()) way_ = std::move(*detour);
  }

  Cell best_stop(int movement) const {
    const battle::Walks walks(view_, unit_, movement);
    return std::ranges::min(walks.stops(), {}, [&](Cell cell) {
      if (contains(view_.map().exits, cell)) return -1;
      if (!way_.leads_from(cell)) return std::numeric_limits<int>::max();
      const int risk = risk_of_walk(walks.path_to(cell)) + risk_of_staying(cell);
      return (way_.steps_left(cell) * patience_) + (risk * caution_);
    });
  }

 private:
  // Once a foe holds the unit as `seen`, there is nothing left to give away.
  bool is_hunted() const {
    return std::ranges::any_of(view_.units(), [&](const Unit& foe) {
      return battle::awareness_of(foe, unit_.id) == Awareness::seen;
    });
  }

  // Unset unless one is called for, and costs less than being seen.
  std::optional<Way> way_round_cones() const {
    if (!view_.rules().stealth || unit_.identity.invisible || is_hunted()) return std::nullopt;
    // Cones come and go as the unit turns, and it would dither between two ways.
    if (view_.rules().fog) return std::nullopt;
    const Map& map = view_.map();
    Grid<int> costs = entry_costs(map, unit_.sheet().move_type);
    for (const Unit& foe : view_.units()) {
      if (!foe.fielded() || foe.team() == unit_.team()) continue;
      const battle::Sight sight = battle::sight_of(map, foe);
      for (const Cell cell : sight.core) costs[cell] = impassable;
      for (const Cell cell : sight.edge) costs[cell] = impassable;
      costs[foe.position()] = impassable;
    }
    const Cell here = unit_.position();
    if (!Paths(costs, map.barriers, map.exits).reaches(here)) return std::nullopt;
    Way detour(map, std::move(costs), here, map.exits);
    const int extra = detour.steps_left(here) - way_.steps_left(here);
    if (extra <= 0 || extra * patience_ >= for_being_seen * caution_) return std::nullopt;
    return detour;
  }

  int risk_of_walk(std::span<const Cell> path) const {
    return is_hunted() ? 0 : risk_of(battle::exposure_along(view_, unit_, path, false));
  }

  int risk_of_staying(Cell cell) const {
    int risk = 0;
    if (battle::exposure_on(view_, unit_, cell, true) != Awareness::unaware) {
      risk += for_lingering_in_sight;
    }
    for (const Unit& foe : view_.units()) {
      if (!foe.fielded() || foe.team() == unit_.team()) continue;
      const bool near = distance(foe.position(), cell) <= foe.identity.perception.sight &&
                        view_.map().barriers.has_clear_line(foe.position(), cell);
      if (near && view_.rules().stealth) risk += for_lingering_near;
      if (contains(battle::cells_struck_from(view_, foe, foe.position()), cell)) {
        risk += for_lingering_under_fire;
      }
    }
    return risk;
  }

  const View& view_;
  const Unit& unit_;
  Way way_;
  int patience_;
  int caution_;
};

}  // namespace

bool is_out_of_patience(const View& view) { return view.flow().turn >= patience_of(view); }

std::vector<Cell> standing_obstacles(const View& view, const Unit& unit) {
  std::vector<Cell> cells = unit.mind.duty.obstacles;
  for (const Unit& foe : view.units()) {
    if (foe.team() == unit.team() || foe.identity.controllable) continue;
    std::erase(cells, foe.position());
    if (foe.fielded()) cells.push_back(foe.position());
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

std::optional<battle::Order> getaway_order(const View& view, const Unit& unit) {
  const battle::Status& status = unit.status;
  if (contains(view.map().exits, unit.position())) return battle::Escape{unit.id};

  // A unit stands up only before its first move and crouches only after one, so it cannot dither.
  const bool has_settled = status.crouching && status.moved;
  if (!has_settled && !battle::check_may_move(view, unit)) {
    const int movement = status.crouching ? unit.sheet().move : battle::movement_of(unit);
    const Cell stop = Sneak(view, unit).best_stop(movement);
    if (stop != unit.position()) {
      if (status.crouching) return battle::Crouch{unit.id, false};
      return battle::Move{unit.id, stop, true};
    }
  }
  if (view.rules().stealth && status.moved && !status.crouching) {
    return battle::Crouch{unit.id, true};
  }
  return std::nullopt;
}

}  // namespace guandu::ai

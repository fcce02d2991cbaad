#include "shared/ai/tactics.hpp"

#include <limits>

#include "shared/ai/ground.hpp"
#include "shared/ai/scouting.hpp"
#include "shared/ai/sneaking.hpp"
#include "shared/battle/items.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/vitals.hpp"
#include "shared/battle/walks.hpp"

namespace guandu::ai {
namespace {

using battle::Pile;
using battle::Unit;
using battle::View;

// Worth is counted in hundredths of a hit point.
constexpr Worth for_engaging = 2000;
constexpr Worth for_a_defeat = 3000;
constexpr Worth per_priority_point = 300;
constexpr Worth per_mp = 60;

struct Action {
  Worth worth = 0;
  battle::Order order;
};

class Tactician {
 public:
  Tactician(const View& view, const Goals& goals, const Unit& unit)
      : view_(view), goals_(goals), unit_(unit) {}

  Action best_action_from(Pose pose) const {
    Action best{0, battle::Wait{unit_.id}};
    const auto consider = [&](Worth worth, battle::Order order) {
      if (worth > best.worth) best = {worth, std::move(order)};
    };
    const Cell from = pose.cell;
    for (const Unit& target : view_.units()) {
      if (!target.fielded()) continue;
      if (!battle::check_attack_from(view_, unit_, from, target) && can_name(pose, target.id)) {
        consider(worth_of(battle::attack_exchange(view_, unit_, from, target), target),
                 battle::Attack{unit_.id, target.id});
      }
      for (const auto& stack : view_.inventory().consumables) {
        if (battle::check_item_from(view_, unit_, from, stack.first, target)) continue;
        const Item& item = view_.defs().items.at(stack.first);
        consider(std::max(worth_of_healing(battle::hp_restored(target, item.heals_hp), target),
                          worth_of_mp(battle::mp_restored(target, item.heals_mp), target)),
                 battle::UseItem{unit_.id, stack.first, target.id});
      }
    }
    for (const std::string& skill_id : unit_.sheet().skills) {
      const Skill& skill = view_.defs().skills.at(skill_id);
      for (const battle::Aim& aim : battle::aims_from(view_, unit_, from, skill_id)) {
        const UnitId* named = std::get_if<UnitId>(&aim);
        if (named != nullptr && !can_name(pose, *named)) continue;
        consider(worth_of(battle::casting_of(view_, unit_, from, skill, aim)),
                 battle::UseSkill{unit_.id, skill_id, aim});
      }
    }
    return best;
  }

 private:
  bool can_name(Pose pose, UnitId id) const {
    return pose == unit_.pose() || battle::stays_in_view(view_, unit_, pose, *view_.find_unit(id));
  }

  Worth worth_of(const battle::Casting& casting) const {
    Worth worth = -per_mp * casting.skill.mp_cost;
    for (const UnitId id : battle::coverage_of(view_, casting).units) {
      const Unit& target = *view_.find_unit(id);
      worth += worth_of({battle::skill_blow(view_, casting, target)}, target);
    }
    return worth;
  }

  // Scratches are not worth an action.
  Worth worth_of_healing(int healing, const Unit& target) const {
    const bool hurt = target.status.hp * 5 <= target.stat(Stat::hp) * 3;
    if (healing == 0 || !hurt || target.team() != unit_.team()) return 0;
    return for_engaging + (Worth{healing} * (contains(goals_.precious, target.id) ? 200 : 100));
  }

  // MP is worth an action only where it brings a caster back into play.
  Worth worth_of_mp(int gain, const Unit& target) const {
    const auto can_cast_with = [&](int mp) {
      return std::ranges::any_of(target.sheet().skills, [&](const std::string& skill_id) {
        return view_.defs().skills.at(skill_id).mp_cost <= mp;
      });
    };
    const bool revives = !can_cast_with(target.status.mp) && can_cast_with(target.status.mp + gain);
    return revives && target.identity.controllable ? for_engaging + (per_mp * gain) : 0;
  }

  Worth worth_of(const battle::Exchange& exchange, const Unit& target) const {
    if (exchange.blow.damage == 0) return worth_of_healing(exchange.blow.healing, target);
    if (target.team() == unit_.team()) return 0;
    const Worth prize = contains(goals_.quarry, target.id) ? 3 : 1;
    const bool precious = contains(goals_.precious, unit_.id);
    Worth expected = 0;
    for (const battle::Outcome& outcome : battle::outcomes_of(exchange, unit_, target)) {
      Worth worth = prize * 100 * (target.status.hp - outcome.target_hp);
      worth -= Worth{50} * (unit_.status.hp - outcome.unit_hp);
      if (outcome.target_hp == 0) worth += prize * for_a_defeat;
      if (outcome.unit_hp == 0) worth -= precious ? 20 * for_a_defeat : for_a_defeat / 2;
      expected += worth * outcome.chance;
    }
    return for_engaging + (expected / 10000) +
           (per_priority_point * target.identity.target_priority);
  }

  const View& view_;
  const Goals& goals_;
  const Unit& unit_;
};

// Cheapest first, so that a tie goes to the shortest walk.
Cell best_stop(const View& view, const Ground& ground, const Tactician& tactician,
               const Unit& unit) {
  const battle::Walks walks(view, unit, battle::movement_of(unit));
  const bool may_act_there = battle::may_act_after_moving(view, unit);
  const bool may_act_here = !battle::check_may_act(view, unit);
  Cell best_cell = unit.position();
  Worth best = std::numeric_limits<Worth>::min();
  for (const Cell cell : walks.stops()) {
    const bool may_act = cell == unit.position() ? may_act_here : may_act_there;
    const Worth action =
        may_act ? tactician.best_action_from(battle::pose_after(unit, walks.path_to(cell))).worth
                : 0;
    const Worth worth = action + ground.worth_of(cell, action > 0);
    if (worth > best) std::tie(best, best_cell) = std::pair(worth, cell);
  }
  return best_cell;
}

const Unit* nearest_foe(const View& view, const Unit& unit) {
  const Unit* nearest = nullptr;
  const auto gap = [&](const Unit& foe) { return distance(unit.position(), foe.position()); };
  for (const Unit& foe : view.units()) {
    if (!foe.fielded() || foe.team() == unit.team()) continue;
    if (nearest == nullptr || gap(foe) < gap(*nearest)) nearest = &foe;
  }
  return nearest;
}

// Where looking matters, a unit that has nothing to do watches the nearest foe or the way ahead.
battle::Order idle_order(const View& view, const Unit& unit, std::span<const Cell> bound_for) {
  if (!view.rules().has_sight()) return battle::Wait{unit.id};
  if (const Unit* foe = nearest_foe(view, unit)) {
    return battle::Wait{unit.id, facing_towards(unit.position(), foe->position())};
  }
  return battle::Wait{unit.id, Way(view.map(), unit, bound_for).onward_from(unit.position())};
}

battle::Order action_of(const View& view, const Tactician& tactician, const Unit& unit,
                        std::span<const Cell> bound_for) {
  if (!battle::check_may_act(view, unit)) {
    Action action = tactician.best_action_from(unit.pose());
    if (action.worth > 0) return std::move(action.order);
  }
  return idle_order(view, unit, bound_for);
}

}  // namespace

Decision lead(const View& view, const Goals& goals, const Unit& unit) {
  const Pile* underfoot = find_where(view.piles(), &Pile::cell, unit.position());
  if (underfoot != nullptr && is_for_people(view.scenario(), unit.team())) {
    return {battle::PickUp{unit.id, underfoot->item.item_id}};
  }
  const Tactician tactician(view, goals, unit);
  if (goals.must_escape && find_where(goals.errands, &Errand::runner, unit.id) == nullptr) {
    if (std::optional<battle::Order> order = getaway_order(view, unit)) {
      battle::Duty duty = unit.mind.duty;
      duty.marks = standing_obstacles(view, unit);
      return {std::move(*order), duty};
    }
    // A blow would give the unit away.
    if (view.rules().stealth && !is_out_of_patience(view)) {
      return {idle_order(view, unit, view.map().exits)};
    }
    return {action_of(view, tactician, unit, view.map().exits)};
  }

  battle::Duty duty = unit.mind.duty;
  const Unit* foe = nearest_foe(view, unit);
  const bool must_search = goals.must_fight && foe == nullptr;
  const auto heading = must_search ? std::optional(heading_for(view, unit)) : std::nullopt;
  // On the way to a foe the unit may lose sight of it, and should then look where it stood.
  duty.heading = foe != nullptr && view.rules().fog ? foe->position() : heading;
  if (!unit.status.acted && !battle::check_may_move(view, unit)) {
    const Cell stop = best_stop(view, Ground(view, goals, unit, heading), tactician, unit);
    if (stop != unit.position()) return {battle::Move{unit.id, stop, must_search}, duty};
  }
  std::vector<Cell> bound_for;
  if (heading) bound_for.push_back(*heading);
  return {action_of(view, tactician, unit, bound_for), duty};
}

}  // namespace guandu::ai

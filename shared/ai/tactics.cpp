#include "shared/ai/tactics.hpp"

#include <limits>

#include "shared/ai/ground.hpp"
#include "shared/battle/items.hpp"
#include "shared/battle/movement.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/vitals.hpp"

namespace guandu::ai {
namespace {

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

  Action best_action_from(Cell from) const {
    Action best{0, battle::Wait{unit_.id}};
    const auto consider = [&](Worth worth, battle::Order order) {
      if (worth > best.worth) best = {worth, std::move(order)};
    };
    for (const Unit& target : view_.units()) {
      if (!target.fielded()) continue;
      if (!battle::check_attack_from(unit_, from, target)) {
        consider(worth_of(battle::attack_exchange(view_, unit_, from, target), target),
                 battle::Attack{unit_.id, target.id});
      }
      for (const std::string& skill_id : unit_.sheet().skills) {
        if (battle::check_skill_from(view_, unit_, from, skill_id, target)) continue;
        const Skill& skill = view_.defs().skills.at(skill_id);
        consider(worth_of(battle::skill_exchange(view_, unit_, from, skill, target), target) -
                     (per_mp * skill.mp_cost),
                 battle::UseSkill{unit_.id, skill_id, target.id});
      }
      for (const auto& stack : view_.inventory().consumables) {
        if (battle::check_item_from(view_, unit_, from, stack.first, target)) continue;
        const Item& item = view_.defs().items.at(stack.first);
        consider(std::max(worth_of_healing(battle::hp_restored(target, item.heals_hp), target),
                          worth_of_mp(battle::mp_restored(target, item.heals_mp), target)),
                 battle::UseItem{unit_.id, stack.first, target.id});
      }
    }
    return best;
  }

 private:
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

}  // namespace

battle::Order order_for(const View& view, const Goals& goals, const Unit& unit) {
  const Tactician tactician(view, goals, unit);
  Cell best_cell = unit.position();
  if (!unit.status.moved) {
    const Ground ground(view, goals, unit);
    Worth best = std::numeric_limits<Worth>::min();
    // Cheapest first, so that a tie goes to the shortest walk.
    for (const Cell cell : battle::stops_of(view, unit, battle::walks_of(view, unit))) {
      const Worth action = tactician.best_action_from(cell).worth;
      const Worth worth = action + ground.worth_of(cell, action > 0);
      if (worth > best) std::tie(best, best_cell) = std::pair(worth, cell);
    }
  }
  if (best_cell != unit.position()) return battle::Move{unit.id, best_cell};
  return tactician.best_action_from(best_cell).order;
}

}  // namespace guandu::ai

#include "shared/ai/goals.hpp"

#include "shared/battle/conditions.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;
using battle::View;

bool is_about_a_fall(const Condition& condition) {
  return condition.kind == ConditionKind::any_officer_defeated ||
         condition.kind == ConditionKind::any_unit_defeated;
}

void list_matching(const View& view, const UnitFilter& filter, Team team,
                   std::vector<UnitId>& list) {
  for (const Unit& unit : view.units()) {
    if (unit.fielded() && unit.team() == team && battle::matches(filter, unit)) {
      list.push_back(unit.id);
    }
  }
}

// The nearest who qualifies, can get there and has no errand yet goes.
void send_runner(const View& view, const UnitFilter& filter, Cell cell, Goals& goals) {
  UnitId runner = UnitId::none;
  int shortest = Paths::unreached;
  for (const Unit& unit : view.units()) {
    if (!unit.fielded() || unit.team() != view.side() || !unit.identity.controllable) continue;
    if (!battle::matches(filter, unit) || find_where(goals.errands, &Errand::runner, unit.id)) {
      continue;
    }
    const Paths walks(entry_costs(view.map(), unit.sheet().move_type), std::array{unit.position()});
    if (walks.reaches(cell) && walks.cost_to(cell) < shortest) {
      runner = unit.id;
      shortest = walks.cost_to(cell);
    }
  }
  if (runner != UnitId::none) goals.errands.push_back({runner, cell});
}

// Whether the condition is waiting for a foe on the field to fall.
bool calls_for_a_fight(const View& view, const Condition& condition) {
  const auto has_foe = [&](battle::Standing standing) {
    return std::ranges::any_of(view.units(), [&](const Unit& unit) {
      return unit.team() != view.side() && unit.status.standing == standing &&
             battle::matches(condition.units, unit);
    });
  };
  if (is_about_a_fall(condition)) {
    return has_foe(battle::Standing::fielded) && !has_foe(battle::Standing::defeated);
  }
  return condition.kind == ConditionKind::all_units_defeated && has_foe(battle::Standing::fielded);
}

void pursue(const View& view, const Condition& condition, Goals& goals) {
  const ScenarioEvent* awaited =
      condition.after_event.empty() || contains(view.story().fired_events, condition.after_event)
          ? nullptr
          : find_where(view.scenario().events, &ScenarioEvent::id, condition.after_event);
  if (awaited != nullptr && awaited->when.kind == TriggerKind::unit_reaches_tile) {
    send_runner(view, awaited->when.units, awaited->when.cell, goals);
  }
  if (condition.kind == ConditionKind::unit_reaches_tile) {
    send_runner(view, condition.units, condition.cell, goals);
  }
  if (is_about_a_fall(condition)) {
    list_matching(view, condition.units, opponent_of(*view.side()), goals.quarry);
  }
  goals.must_fight = goals.must_fight || is_about_a_fall(condition) ||
                     condition.kind == ConditionKind::all_units_defeated;

  // A runner stays on its cell, and would be missed in a fight that has to be won as well.
  const bool fight_first = condition.kind == ConditionKind::all &&
                           std::ranges::any_of(condition.parts, [&](const Condition& part) {
                             return calls_for_a_fight(view, part);
                           });
  for (const Condition& part : condition.parts) {
    if (!fight_first || part.kind != ConditionKind::unit_reaches_tile) pursue(view, part, goals);
  }
}

void avert(const View& view, const Condition& condition, Goals& goals) {
  if (is_about_a_fall(condition)) {
    list_matching(view, condition.units, *view.side(), goals.precious);
  }
  for (const Condition& part : condition.parts) avert(view, part, goals);
}

void guard_the_helpless(const View& view, Goals& goals) {
  for (const UnitId id : goals.precious) {
    const Unit& ward = *view.find_unit(id);
    if (ward.identity.controllable) continue;
    for (const Unit& foe : view.units()) {
      const int reach = foe.sheet().move + foe.sheet().range.max;
      if (foe.fielded() && foe.team() != ward.team() &&
          distance(foe.position(), ward.position()) <= reach) {
        goals.quarry.push_back(foe.id);
        goals.must_fight = true;
      }
    }
  }
}

}  // namespace

Goals goals_of(const View& view) {
  const Scenario& scenario = view.scenario();
  const bool player = view.side() == Team::player;
  Goals goals;
  pursue(view, player ? scenario.victory : scenario.defeat, goals);
  if (player || scenario.skirmish) {
    avert(view, player ? scenario.defeat : scenario.victory, goals);
    guard_the_helpless(view, goals);
  } else {
    // A campaign's foes close in, and favour only whom the designer marked for them.
    goals.quarry.clear();
    goals.must_fight = true;
  }
  return goals;
}

}  // namespace guandu::ai

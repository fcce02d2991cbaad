#include "shared/ai/tactics/goals.hpp"

#include "shared/ai/tactics/stances.hpp"
#include "shared/battle/conditions.hpp"
#include "shared/grid/paths.hpp"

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

void note_candidates(const View& view, const UnitFilter& filter, Goals& goals) {
  if (filter.unit_ids.empty() && filter.officer_ids.empty()) return;
  UnitId benched = UnitId::none;
  bool any_fielded = false;
  for (const Unit& unit : view.units()) {
    if (unit.team() != view.side() || !battle::matches(filter, unit)) continue;
    goals.named_runners.push_back(unit.id);
    any_fielded = any_fielded || unit.fielded();
    if (unit.status.standing == battle::Standing::reserve) benched = unit.id;
  }
  if (!any_fielded && benched != UnitId::none) goals.wanted_from_reserve.push_back(benched);
}

// The nearest who qualifies, can get there and has no errand yet goes. So do all who are fleeing.
void send_runner(const View& view, const UnitFilter& filter, Errand errand, Goals& goals) {
  note_candidates(view, filter, goals);
  int shortest = Paths::unreached;
  for (const Unit& unit : view.units()) {
    if (!unit.fielded() || unit.team() != view.side() || !unit.identity.controllable) continue;
    if (!battle::matches(filter, unit) || find_where(goals.errands, &Errand::runner, unit.id)) {
      continue;
    }
    const Stance stance = standing_order_of(view, unit).stance;
    if (stance == Stance::hold || stance == Stance::guard) continue;
    if (stance == Stance::flee) {
      goals.errands.push_back({unit.id, errand.cell, errand.springs_event});
      continue;
    }
    if (distance(unit.position(), errand.cell) >= shortest) continue;
    const Paths walks(entry_costs(view.map(), unit.sheet().move_type), view.map().barriers,
                      std::array{unit.position()});
    if (walks.reaches(errand.cell) && walks.cost_to(errand.cell) < shortest) {
      errand.runner = unit.id;
      shortest = walks.cost_to(errand.cell);
    }
  }
  if (errand.runner != UnitId::none) goals.errands.push_back(errand);
}

bool brings_one_of(const ScenarioEvent& event, const UnitFilter& filter) {
  return std::ranges::any_of(event.actions, [&](const ScenarioAction& action) {
    const auto* spawn = std::get_if<SpawnAction>(&action);
    return spawn != nullptr && std::ranges::any_of(spawn->deployments, [&](const Deployment& unit) {
             return contains(filter.unit_ids, unit.unit_id) ||
                    contains(filter.officer_ids, unit.officer_id);
           });
  });
}

// The events that the condition waits for, or that bring a unit which it names.
void spring_events(const View& view, const Condition& condition, Goals& goals) {
  for (const ScenarioEvent& event : view.scenario().events) {
    if (event.when.kind != TriggerKind::unit_reaches_tile && !event.when.awaits_a_fall()) continue;
    if (event.id != condition.after_event && !brings_one_of(event, condition.units)) continue;
    if (contains(view.story().fired_events, event.id)) continue;
    if (event.when.awaits_a_fall()) {
      list_matching(view, event.when.units, opponent_of(*view.side()), goals.quarry);
      goals.must_fight = true;
    } else {
      send_runner(view, event.when.units, {.cell = event.when.cell, .springs_event = true}, goals);
    }
  }
  for (const Condition& part : condition.parts) spring_events(view, part, goals);
}

bool waits_for_a_fall(const View& view, const Condition& condition) {
  const ScenarioEvent* event =
      find_where(view.scenario().events, &ScenarioEvent::id, condition.after_event);
  return event != nullptr && event->when.awaits_a_fall() &&
         !contains(view.story().fired_events, event->id);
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
  if (condition.kind == ConditionKind::unit_reaches_tile && !waits_for_a_fall(view, condition)) {
    send_runner(view, condition.units, {.cell = condition.cell}, goals);
  }
  if (condition.kind == ConditionKind::all_units_escaped && condition.units.team == view.side()) {
    goals.must_escape = true;
  }
  const bool names_units =
      !condition.units.unit_ids.empty() || !condition.units.officer_ids.empty();
  if (is_about_a_fall(condition) ||
      (condition.kind == ConditionKind::all_units_defeated && names_units)) {
    list_matching(view, condition.units, opponent_of(*view.side()), goals.quarry);
  }
  goals.must_fight = goals.must_fight || is_about_a_fall(condition) ||
                     condition.kind == ConditionKind::all_units_defeated;

  // A runner stays on its cell or leaves the field, and would be missed in a fight that has to be
  // won as well.
  const bool fight_first = condition.kind == ConditionKind::all &&
                           std::ranges::any_of(condition.parts, [&](const Condition& part) {
                             return calls_for_a_fight(view, part);
                           });
  for (const Condition& part : condition.parts) {
    const bool is_a_run = part.kind == ConditionKind::unit_reaches_tile ||
                          part.kind == ConditionKind::all_units_escaped;
    if (!fight_first || !is_a_run) pursue(view, part, goals);
  }
}

void avert(const View& view, const Condition& condition, Goals& goals) {
  if (is_about_a_fall(condition)) {
    list_matching(view, condition.units, *view.side(), goals.precious);
  }
  if (condition.kind == ConditionKind::unit_reaches_tile) {
    list_matching(view, condition.units, opponent_of(*view.side()), goals.fugitives);
    list_matching(view, condition.units, opponent_of(*view.side()), goals.quarry);
    goals.must_fight = goals.must_fight || !goals.fugitives.empty();
  }
  if (condition.kind == ConditionKind::turn_limit ||
      condition.kind == ConditionKind::turn_reached) {
    const int last_turn = condition.turn - (condition.kind == ConditionKind::turn_limit ? 0 : 1);
    goals.last_turn = std::min(last_turn, goals.last_turn.value_or(last_turn));
  }
  for (const Condition& part : condition.parts) avert(view, part, goals);
}

void guard_the_helpless(const View& view, Goals& goals) {
  for (const UnitId id : goals.precious) {
    const Unit& ward = *view.find_unit(id);
    if (ward.identity.controllable) continue;
    goals.to_defend.push_back(ward.position());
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
  const Condition& aim = player ? scenario.victory : scenario.defeat;
  // Events come first, or a runner would sit on its destination and wait for ever.
  spring_events(view, aim, goals);
  pursue(view, aim, goals);
  if (is_for_people(scenario, player ? Team::player : Team::enemy)) {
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

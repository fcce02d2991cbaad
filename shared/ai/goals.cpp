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

// The nearest who qualifies and has no errand yet goes.
void send_runner(const View& view, const UnitFilter& filter, Cell cell, Goals& goals) {
  const Unit* runner = nullptr;
  for (const Unit& unit : view.units()) {
    if (!unit.fielded() || unit.team() != view.side() || !unit.identity.controllable) continue;
    if (!battle::matches(filter, unit) || find_where(goals.errands, &Errand::runner, unit.id)) {
      continue;
    }
    if (runner == nullptr || distance(unit.position(), cell) < distance(runner->position(), cell)) {
      runner = &unit;
    }
  }
  if (runner != nullptr) goals.errands.push_back({runner->id, cell});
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
  for (const Condition& part : condition.parts) pursue(view, part, goals);
}

void avert(const View& view, const Condition& condition, Goals& goals) {
  if (is_about_a_fall(condition))
    list_matching(view, condition.units, *view.side(), goals.precious);
  for (const Condition& part : condition.parts) avert(view, part, goals);
}

}  // namespace

Goals goals_of(const View& view) {
  const Scenario& scenario = view.scenario();
  const bool player = view.side() == Team::player;
  Goals goals;
  pursue(view, player ? scenario.victory : scenario.defeat, goals);
  if (player || scenario.skirmish) {
    avert(view, player ? scenario.defeat : scenario.victory, goals);
  } else {
    // A campaign's foes close in, and favour only whom the designer marked for them.
    goals.quarry.clear();
    goals.must_fight = true;
  }
  return goals;
}

}  // namespace guandu::ai

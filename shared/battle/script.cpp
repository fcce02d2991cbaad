#include "shared/battle/script.hpp"

#include "shared/battle/arrivals.hpp"
#include "shared/battle/conditions.hpp"

namespace guandu::battle {
namespace {

constexpr std::size_t lines_kept = 100;

void tell(Draft& draft, const Line& line, bool dialogue) {
  auto& lines = draft.story().lines;
  lines.push_back({lines.empty() ? 1 : lines.back().number + 1, line, dialogue});
  const Vantages sides = only(Team::player) | only(Team::enemy);
  draft.cue(lines.back(), draft.state().rules().fog ? sides : everybody);
  if (lines.size() > lines_kept) lines.erase(lines.begin());
}

void run(Draft& draft, const ScenarioAction& action) {
  std::visit(Overloaded{
                 [&](const LogAction& log) { tell(draft, {.text = log.text}, false); },
                 [&](const DialogueAction& dialogue) { speak(draft, dialogue.lines); },
                 [&](const ObjectiveAction& objective) {
                   if (objective.victory) draft.story().victory_objective = *objective.victory;
                   if (objective.defeat) draft.story().defeat_objective = *objective.defeat;
                 },
                 [&](const SpawnAction& arrivals) {
                   for (const Deployment& arrival : arrivals.deployments) spawn(draft, arrival);
                 },
             },
             action);
}

// In file order. All that one moment triggers fire before the conditions are looked at, so that
// reinforcements are on the field before anyone is declared to have won.
template <typename Applies>
bool fire_where(Draft& draft, TriggerKind kind, Applies applies) {
  const State& state = draft.state();
  bool any_fired = false;
  for (const ScenarioEvent& event : state.scenario->events) {
    if (event.when.kind != kind || !applies(event.when)) continue;
    if (!flags_match(event.when.campaign_flags, state.origin.flags)) continue;
    const bool fired_before = contains(state.story.fired_events, event.id);
    if (fired_before && event.once) continue;
    if (!fired_before) draft.story().fired_events.push_back(event.id);
    for (const ScenarioAction& action : event.actions) run(draft, action);
    any_fired = true;
  }
  return any_fired;
}

}  // namespace

void fire(Draft& draft, TriggerKind kind) {
  fire_where(draft, kind, [](const Trigger&) { return true; });
}

void fire_turn_start(Draft& draft, Team team) {
  const int turn = draft.state().flow.turn;
  fire_where(draft, TriggerKind::turn_start, [&](const Trigger& when) {
    return when.units.team.value_or(Team::player) == team && when.turn.value_or(turn) == turn;
  });
}

bool fire_on_entering(Draft& draft, UnitId mover, std::span<const Cell> entered) {
  bool any_fired = false;
  for (const Cell cell : entered) {
    const auto is_here = [&](const Trigger& when) {
      return when.cell == cell && matches(when.units, draft.unit(mover));
    };
    if (fire_where(draft, TriggerKind::unit_reaches_tile, is_here)) any_fired = true;
  }
  return any_fired;
}

void speak(Draft& draft, std::span<const Line> dialogue) {
  for (const Line& line : dialogue) tell(draft, line, true);
}

}  // namespace guandu::battle

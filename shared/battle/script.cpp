#include "shared/battle/script.hpp"

#include "shared/battle/arrivals.hpp"
#include "shared/battle/conditions.hpp"
#include "shared/battle/vitals.hpp"

namespace guandu::battle {
namespace {

constexpr std::size_t lines_kept = 100;

Vantages story_audience(const State& state) {
  return state.rules().fog ? only(Team::player) | only(Team::enemy) : everybody;
}

void tell(Draft& draft, const Line& line, bool dialogue) {
  auto& lines = draft.story().lines;
  lines.push_back({lines.empty() ? 1 : lines.back().number + 1, line, dialogue});
  draft.cue(lines.back(), story_audience(draft.state()));
  if (lines.size() > lines_kept) lines.erase(lines.begin());
}

// A hazard always leaves 1 HP: only a foe's deed defeats a unit.
void unleash(Draft& draft, const HazardAction& hazard) {
  draft.cue(Unleashed{UnitId::none, hazard.name, SkillKind::damage, hazard.cells},
            story_audience(draft.state()));
  for (const Cell cell : hazard.cells) {
    const Unit* unit = draft.state().unit_at(cell);
    if (unit == nullptr || hazard.team.value_or(unit->team()) != unit->team()) continue;
    const int damage =
        std::min(std::max(1, unit->stat(Stat::hp) * hazard.percent / 100), unit->status.hp - 1);
    if (damage == 0) continue;
    cue_effect(draft, {UnitId::none, unit->id, hazard.name, -damage, 0});
    change_hp(draft, unit->id, -damage);
  }
}

bool has_fallen(const State& state, const Trigger& when) {
  const auto any_is = [&](Standing standing) {
    return std::ranges::any_of(state.units, [&](const Unit& unit) {
      return unit.status.standing == standing && matches(when.units, unit);
    });
  };
  return any_is(Standing::defeated) &&
         (when.kind == TriggerKind::any_unit_defeated || !any_is(Standing::fielded));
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
                 // The computer reads stances from the events that have fired.
                 [](const StanceAction&) {},
                 [&](const HazardAction& hazard) { unleash(draft, hazard); },
             },
             action);
}

// In file order. All that one moment triggers fire before the conditions are looked at, so that
// reinforcements are on the field before anyone is declared to have won.
template <typename Applies>
bool fire_where(Draft& draft, Applies applies) {
  const State& state = draft.state();
  bool any_fired = false;
  for (const ScenarioEvent& event : state.scenario->events) {
    if (!applies(event.when)) continue;
    if (!flags_match(event.when.campaign_flags, state.origin.flags)) continue;
    const bool fired_before = contains(state.story.fired_events, event.id);
    if (fired_before && (event.once || event.when.awaits_a_fall())) continue;
    if (!fired_before) draft.story().fired_events.push_back(event.id);
    for (const ScenarioAction& action : event.actions) run(draft, action);
    any_fired = true;
  }
  return any_fired;
}

}  // namespace

void fire(Draft& draft, TriggerKind kind) {
  fire_where(draft, [&](const Trigger& when) { return when.kind == kind; });
}

void fire_turn_start(Draft& draft, Team team) {
  const int turn = draft.state().flow.turn;
  fire_where(draft, [&](const Trigger& when) {
    return when.kind == TriggerKind::turn_start && when.units.team.value_or(Team::player) == team &&
           when.turn.value_or(turn) == turn;
  });
}

bool fire_on_entering(Draft& draft, UnitId mover, std::span<const Cell> entered) {
  bool any_fired = false;
  for (const Cell cell : entered) {
    const auto is_here = [&](const Trigger& when) {
      return when.kind == TriggerKind::unit_reaches_tile && when.cell == cell &&
             matches(when.units, draft.unit(mover));
    };
    if (fire_where(draft, is_here)) any_fired = true;
  }
  return any_fired;
}

void fire_on_falls(Draft& draft) {
  fire_where(draft, [&](const Trigger& when) {
    return when.awaits_a_fall() && has_fallen(draft.state(), when);
  });
}

void speak(Draft& draft, std::span<const Line> dialogue) {
  for (const Line& line : dialogue) tell(draft, line, true);
}

}  // namespace guandu::battle

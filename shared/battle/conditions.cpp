#include "shared/battle/conditions.hpp"

#include "shared/battle/script.hpp"

namespace guandu::battle {

bool matches(const UnitFilter& filter, const Unit& unit) {
  if (filter.team && *filter.team != unit.team()) return false;
  if (filter.unit_ids.empty() && filter.officer_ids.empty()) return true;
  return contains(filter.unit_ids, unit.identity.key) ||
         contains(filter.officer_ids, unit.identity.officer_id);
}

bool holds(const Condition& condition, const State& state) {
  if (!condition.after_event.empty() &&
      !contains(state.story.fired_events, condition.after_event)) {
    return false;
  }
  const auto any_unit = [&](Standing standing, std::optional<Cell> cell = std::nullopt) {
    return std::ranges::any_of(state.units, [&](const Unit& unit) {
      return unit.status.standing == standing && matches(condition.units, unit) &&
             (!cell || unit.position() == *cell);
    });
  };
  const auto part_holds = [&](const Condition& part) { return holds(part, state); };
  const Flow& flow = state.flow;
  switch (condition.kind) {
    case ConditionKind::all_units_defeated: return !any_unit(Standing::fielded);
    case ConditionKind::any_officer_defeated:
    case ConditionKind::any_unit_defeated: return any_unit(Standing::defeated);
    case ConditionKind::turn_reached:
      return std::pair(flow.turn, flow.acting) >=
             std::pair(condition.turn, condition.units.team.value_or(Team::player));
    case ConditionKind::turn_limit: return flow.turn > condition.turn;
    case ConditionKind::unit_reaches_tile: return any_unit(Standing::fielded, condition.cell);
    case ConditionKind::all: return std::ranges::all_of(condition.parts, part_holds);
    case ConditionKind::any: return std::ranges::any_of(condition.parts, part_holds);
  }
  return false;
}

bool judge(Draft& draft) {
  const State& state = draft.state();
  if (state.flow.stage == Stage::fighting) {
    if (holds(state.scenario->defeat, state)) {
      finish(draft, Team::enemy);
    } else if (holds(state.scenario->victory, state)) {
      finish(draft, Team::player);
    }
  }
  return state.flow.stage == Stage::finished;
}

void finish(Draft& draft, Team winner) {
  Flow& flow = draft.flow();
  flow.stage = Stage::finished;
  flow.winner = winner;
  flow.undoable.clear();
  ++flow.decision;
  if (winner == Team::player) speak(draft, draft.state().scenario->post_battle_dialogue);
}

}  // namespace guandu::battle

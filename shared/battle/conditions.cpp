#include "shared/battle/conditions.hpp"

#include "shared/battle/script.hpp"

namespace guandu::battle {
namespace {

bool any_led_unit(const State& state, const UnitFilter& filter, Standing standing) {
  return std::ranges::any_of(state.units, [&](const Unit& unit) {
    return unit.identity.controllable && unit.status.standing == standing && matches(filter, unit);
  });
}

bool has_got_away(const State& state, const UnitFilter& filter, bool survivors_suffice) {
  return any_led_unit(state, filter, Standing::escaped) &&
         !any_led_unit(state, filter, Standing::fielded) &&
         (survivors_suffice || !any_led_unit(state, filter, Standing::defeated));
}

std::optional<Team> winner_of(const State& state) {
  if (holds(state.scenario->defeat, state)) return Team::enemy;
  if (holds(state.scenario->victory, state)) return Team::player;
  // A side that has fled without winning has left the field to the other.
  for (const Team team : both_teams) {
    if (has_got_away(state, {.team = team}, true)) return opponent_of(team);
  }
  return std::nullopt;
}

}  // namespace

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
    case ConditionKind::all_units_defeated:
      return !any_unit(Standing::fielded) && !any_unit(Standing::escaped);
    case ConditionKind::all_units_escaped:
      return has_got_away(state, condition.units, condition.survivors);
    case ConditionKind::any_officer_defeated:
    case ConditionKind::any_unit_defeated: return any_unit(Standing::defeated);
    case ConditionKind::turn_reached:
      if (state.rules().has_counters()) return flow.turn >= condition.turn;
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
    if (const auto winner = winner_of(state)) finish(draft, winner);
  }
  return state.flow.stage == Stage::finished;
}

void finish(Draft& draft, std::optional<Team> winner) {
  Flow& flow = draft.flow();
  flow.stage = Stage::finished;
  flow.winner = winner;
  flow.undoable.clear();
  flow.emergencies.clear();
  flow.active = UnitId::none;
  flow.stalled = false;
  for (std::uint32_t& decision : flow.decisions) ++decision;
  if (winner == Team::player) speak(draft, draft.state().scenario->post_battle_dialogue);
}

}  // namespace guandu::battle

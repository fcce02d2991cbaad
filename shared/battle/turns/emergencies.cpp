#include "shared/battle/turns/emergencies.hpp"

#include "shared/battle/turns/allowance.hpp"

namespace guandu::battle {
namespace {

void begin_emergency(Draft& draft) {
  Emergency& emergency = draft.flow().emergencies.front();
  emergency.begun = true;
  Mind& mind = draft.mind(emergency.unit);
  mind.spare_move = mind.spare_action = false;
  ++draft.flow().decisions[index_of(draft.unit(emergency.unit).team())];
  draft.flow().undoable.clear();
  draft.cue_about(emergency.unit, TurnBegan{emergency.unit, true});
}

}  // namespace

void grant_emergency(Draft& draft, UnitId id) {
  const State& state = draft.state();
  const Unit& unit = state.unit(id);
  if (!state.rules().emergency_turns || state.flow.in_emergency()) return;
  if (!is_for_people(*state.scenario, unit.team()) || !unit.identity.controllable) return;
  if (has_the_turn(state.flow, state.rules(), unit)) return;
  if (!unit.mind.spare_move && !unit.mind.spare_action) return;
  if (find_where(state.flow.emergencies, &Emergency::unit, id) != nullptr) return;
  draft.flow().emergencies.push_back({id, unit.mind.spare_move, unit.mind.spare_action});
}

bool attend_to_emergencies(Draft& draft) {
  const Flow& flow = draft.state().flow;
  while (!flow.emergencies.empty() && !draft.unit(flow.soloist()).fielded()) end_emergency(draft);
  if (!flow.emergencies.empty() && !flow.in_emergency()) begin_emergency(draft);
  return flow.in_emergency();
}

void end_emergency(Draft& draft) {
  Flow& flow = draft.flow();
  if (flow.in_emergency()) ++flow.decisions[index_of(draft.unit(flow.soloist()).team())];
  flow.emergencies.erase(flow.emergencies.begin());
}

}  // namespace guandu::battle

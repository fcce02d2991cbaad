#include "shared/battle/turns/course.hpp"

#include "shared/battle/conditions.hpp"
#include "shared/battle/posture.hpp"
#include "shared/battle/script.hpp"
#include "shared/battle/senses/awareness.hpp"
#include "shared/battle/turns/counters.hpp"
#include "shared/battle/turns/emergencies.hpp"
#include "shared/battle/turns/phases.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::battle {
namespace {

void begin_fighting(Draft& draft) {
  fire(draft, TriggerKind::battle_begin);
  Flow& flow = draft.flow();
  flow.stage = Stage::fighting;
  flow.ended.reset();
  for (const Unit& unit : draft.state().units) {
    if (unit.fielded()) look_after(draft, unit.id);
  }
  // Whoever starts in plain sight was put there, not spotted.
  flow.emergencies.clear();
  if (draft.state().rules().has_counters()) {
    for (std::uint32_t& decision : flow.decisions) ++decision;
    begin_numbered_turn(draft, 1);
  } else {
    begin_phase(draft, 1, Team::player);
  }
}

}  // namespace

// An empty enemy phase takes a tick of its own, so that it looks like a phase of hidden units.
bool is_tick_due(const View& view) {
  const Flow& flow = view.flow();
  if (flow.stage != Stage::fighting || flow.soloist() != UnitId::none) return false;
  if (view.rules().has_counters()) return !flow.stalled;
  return flow.acting == Team::enemy && awaited_seats(view).none();
}

void perform(Draft& draft, const Wait& wait) {
  if (wait.facing) face(draft, wait.unit, *wait.facing);
  if (draft.state().flow.in_emergency()) {
    end_emergency(draft);
  } else if (draft.state().rules().has_counters()) {
    end_counter_turn(draft, wait.unit);
  } else {
    draft.status(wait.unit).done = true;
  }
}

void perform(Draft& draft, const Tick&) {
  if (draft.state().rules().has_counters()) {
    run_counters(draft);
  } else {
    pass_phase(draft);
  }
}

void end_phase(Draft& draft, SeatId seat) {
  if (draft.state().flow.stalled) {
    draft.flow().stalled = false;
  } else {
    draft.flow().ended.set(number_of(seat));
  }
}

void carry_on(Draft& draft) {
  const State& state = draft.state();
  if (state.flow.active != UnitId::none && !state.unit(state.flow.active).fielded()) {
    draft.flow().active = UnitId::none;
  }
  if (state.flow.stage == Stage::fighting) fire_on_falls(draft);
  if (judge(draft) || attend_to_emergencies(draft)) return;
  if (state.flow.ended.none() || all_awaited_seats(state).any()) return;
  if (state.flow.stage == Stage::deployment) {
    begin_fighting(draft);
  } else {
    pass_phase(draft);
  }
  if (!judge(draft)) attend_to_emergencies(draft);
}

}  // namespace guandu::battle

#include "shared/battle/phases.hpp"

#include "shared/battle/conditions.hpp"
#include "shared/battle/script.hpp"

namespace guandu::battle {
namespace {

bool anyone_awaited(const State& state) { return awaited_seats({state, state.flow.acting}).any(); }

void begin_phase(Draft& draft, int turn, Team team) {
  draft.flow() = {.stage = Stage::fighting,
                  .turn = turn,
                  .acting = team,
                  .decision = draft.state().flow.decision + 1};
  for (const Unit& unit : draft.state().units) {
    if (!unit.status.moved && !unit.status.acted) continue;
    Status& status = draft.status(unit.id);
    status.moved = status.acted = false;
    status.actions = 0;
  }
  draft.cue(PhaseBegan{turn, team});
  fire(draft, TriggerKind::turn_start);
  // The player's phase is never skipped, or a field with nobody to command would spin for ever.
  if (!judge(draft) && team == Team::enemy && !anyone_awaited(draft.state())) {
    begin_phase(draft, turn + 1, Team::player);
  }
}

}  // namespace

Seats awaited_seats(const View& view) {
  const Flow& flow = view.flow();
  Seats holding;
  for (const Unit& unit : view.units()) {
    const bool in_play =
        flow.stage == Stage::deployment ||
        (flow.stage == Stage::fighting && unit.team() == flow.acting && unit.fielded());
    if (in_play && unit.identity.controllable) holding.set(number_of(unit.status.seat));
  }
  return holding & ~flow.ended;
}

Verdict check_turn(const Flow& flow, SeatId seat) {
  if (flow.stage == Stage::fighting && team_of(seat) != flow.acting) {
    return Rejection::not_your_phase;
  }
  return flow.ended[number_of(seat)] ? Rejection::phase_ended : allowed;
}

void pass_phase_if_ended(Draft& draft) {
  const Flow& flow = draft.state().flow;
  if (flow.ended.none() || anyone_awaited(draft.state())) return;
  if (flow.stage == Stage::deployment) {
    fire(draft, TriggerKind::battle_begin);
    begin_phase(draft, 1, Team::player);
  } else {
    begin_phase(draft, flow.turn + (flow.acting == Team::enemy ? 1 : 0), opponent_of(flow.acting));
  }
}

Verdict check_hand_over(const View& view, SeatId sender, const HandOver& order) {
  const Unit* unit = view.find_unit(order.unit);
  if (unit == nullptr) return Rejection::unknown_unit;
  if (unit->team() != team_of(sender)) return Rejection::not_your_unit;
  if (!unit->identity.controllable) return Rejection::uncontrollable;
  if (number_of(order.to) >= seat_count || team_of(order.to) != unit->team()) {
    return Rejection::wrong_seat;
  }
  return unit->status.seat == order.to ? Rejection::no_change : allowed;
}

// A seat that had ended its phase is called back, to lead its new unit.
void perform(Draft& draft, const HandOver& order) {
  draft.status(order.unit).seat = order.to;
  draft.flow().ended.reset(number_of(order.to));
}

}  // namespace guandu::battle

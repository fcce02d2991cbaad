#include "shared/battle/turns/allowance.hpp"

#include "shared/battle/senses/awareness.hpp"

namespace guandu::battle {
namespace {

Verdict check_affordable(const View& view, const Unit& unit, int cost) {
  return counter_of(unit, view.flow().ticks) >= cost ? allowed : Rejection::counter_too_low;
}

}  // namespace

int counter_of(const Unit& unit, int ticks) { return full_counter + ticks - unit.status.ready_at; }

bool has_the_turn(const Flow& flow, const ScenarioRules& rules, const Unit& unit) {
  if (flow.stage != Stage::fighting) return false;
  if (flow.in_emergency()) return unit.id == flow.soloist();
  return rules.has_counters() ? unit.id == flow.active : unit.team() == flow.acting;
}

// Crouching halves it, rounded up.
int movement_of(const Unit& unit) {
  const int whole = unit.status.crouching ? (unit.sheet().move + 1) / 2 : unit.sheet().move;
  return unit.status.stride > 0 ? std::min(unit.status.stride, whole) : whole;
}

Verdict check_may_move(const View& view, const Unit& unit) {
  if (view.flow().in_emergency()) {
    return view.flow().emergencies.front().may_move ? allowed : Rejection::already_moved;
  }
  if (unit.status.stride > 0) return allowed;
  if (view.rules().has_counters()) return check_affordable(view, unit, cost_of_a_move);
  return unit.status.moved ? Rejection::already_moved : allowed;
}

Verdict check_may_act(const View& view, const Unit& unit) {
  if (view.flow().in_emergency()) {
    return view.flow().emergencies.front().may_act ? allowed : Rejection::already_acted;
  }
  return view.rules().has_counters() ? check_affordable(view, unit, cost_of_an_action) : allowed;
}

Verdict check_turn_unspent(const View& view, const Unit& unit) {
  const Flow& flow = view.flow();
  const bool moved = flow.in_emergency() ? !flow.emergencies.front().may_move : unit.status.moved;
  const bool acted = flow.in_emergency() ? !flow.emergencies.front().may_act : unit.status.acted;
  if (moved) return Rejection::already_moved;
  return acted ? Rejection::already_acted : allowed;
}

bool may_act_after_moving(const View& view, const Unit& unit) {
  const bool move_costs =
      view.rules().has_counters() && !view.flow().in_emergency() && unit.status.stride == 0;
  return move_costs ? !check_affordable(view, unit, cost_of_a_move + cost_of_an_action)
                    : !check_may_act(view, unit);
}

void spend_move(Draft& draft, UnitId id) {
  if (draft.state().flow.in_emergency()) {
    draft.flow().emergencies.front().may_move = false;
    return;
  }
  Status& status = draft.status(id);
  if (status.stride == 0 && draft.state().rules().has_counters()) status.ready_at += cost_of_a_move;
  status.moved = true;
  status.stride = 0;
}

void spend_action(Draft& draft, UnitId id) {
  if (draft.state().flow.in_emergency()) {
    draft.flow().emergencies.front().may_act = false;
    return;
  }
  Status& status = draft.status(id);
  status.acted = true;
  status.stride = 0;
  if (draft.state().rules().has_counters()) {
    status.ready_at += cost_of_an_action;
  } else {
    status.done = true;
  }
}

void close_turn(Draft& draft, UnitId id) {
  const Status& status = draft.unit(id).status;
  if (draft.state().rules().emergency_turns) {
    draft.mind(id).spare_move = !status.moved;
    draft.mind(id).spare_action = !status.acted;
  }
  if (status.moved || status.acted || status.done) {
    Status& rested = draft.status(id);
    rested.moved = rested.acted = rested.done = false;
    rested.stride = 0;
  }
  let_records_fade(draft, id);
}

}  // namespace guandu::battle

#include "shared/ai/planner.hpp"

#include "shared/ai/guard/guard.hpp"
#include "shared/ai/tactics.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;

bool is_legal(const battle::View& view, SeatId seat, const battle::Order& order) {
  return !battle::check(view, {seat, view.decision(), order});
}

// A unit that has moved finishes its turn first. Precious units go last, behind the others.
const Unit* next_to_act(const battle::View& view, const Goals& goals, SeatId seat) {
  const auto rank = [&](const Unit& unit) {
    return std::pair(!unit.status.moved, contains(goals.precious, unit.id));
  };
  const Unit* next = nullptr;
  for (const Unit& unit : view.units()) {
    if (!is_legal(view, seat, battle::Wait{unit.id})) continue;
    if (next == nullptr || rank(unit) < rank(*next)) next = &unit;
  }
  return next;
}

// Calls up a unit that an errand needs, benching another to make room, and spends its draft points.
battle::Order deployment_order(const battle::View& view, const Goals& goals, SeatId seat) {
  for (const UnitId wanted : goals.wanted_from_reserve) {
    const battle::SetFielded call_up{wanted, true};
    const Verdict refusal = battle::check(view, {seat, view.decision(), call_up});
    if (!refusal) return call_up;
    if (refusal != Rejection::roster_full) continue;
    for (const Unit& unit : view.units()) {
      const battle::SetFielded bench{unit.id, false};
      if (!contains(goals.named_runners, unit.id) && is_legal(view, seat, bench)) return bench;
    }
  }
  for (const Unit& unit : view.units()) {
    const battle::SetFielded call_up{unit.id, true};
    if (view.draft_points() > 0 && is_legal(view, seat, call_up)) return call_up;
  }
  return battle::EndPhase{};
}

}  // namespace

battle::Command next_command(const battle::View& view, SeatId seat) {
  const Goals goals = goals_of(view);
  if (view.flow().stage == battle::Stage::deployment) {
    return {seat, view.decision(), deployment_order(view, goals, seat)};
  }
  const Unit* unit = next_to_act(view, goals, seat);
  if (unit == nullptr) return {seat, view.decision(), battle::EndPhase{}};
  Decision decision = is_guard(view, *unit) ? lead_guard(view, *unit) : lead(view, goals, *unit);
  if (decision.duty == unit->mind.duty) decision.duty.reset();
  return {seat, view.decision(), std::move(decision.order), std::move(decision.duty)};
}

std::vector<battle::Command> plan_turn(battle::State state, SeatId seat) {
  std::vector<battle::Command> commands;
  const battle::View view(state, team_of(seat));
  const std::uint32_t decision = view.decision();
  while (view.decision() == decision && battle::is_awaited(view, seat)) {
    battle::Command command = next_command(view, seat);
    if (!battle::play(state, command)) break;
    commands.push_back(std::move(command));
  }
  return commands;
}

}  // namespace guandu::ai

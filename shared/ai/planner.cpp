#include "shared/ai/planner.hpp"

#include "shared/ai/tactics.hpp"
#include "shared/battle/play.hpp"

namespace guandu::ai {
namespace {

// A unit that has moved finishes its turn first. Precious units go last, behind the others.
const battle::Unit* next_to_act(const battle::View& view, const Goals& goals, SeatId seat) {
  const auto rank = [&](const battle::Unit& unit) {
    return std::pair(!unit.status.moved, contains(goals.precious, unit.id));
  };
  const battle::Unit* next = nullptr;
  for (const battle::Unit& unit : view.units()) {
    if (battle::check(view, {seat, view.flow().decision, battle::Wait{unit.id}})) continue;
    if (next == nullptr || rank(unit) < rank(*next)) next = &unit;
  }
  return next;
}

}  // namespace

battle::Command next_command(const battle::View& view, SeatId seat) {
  const Goals goals = goals_of(view);
  const battle::Unit* unit = next_to_act(view, goals, seat);
  return {seat, view.flow().decision,
          unit == nullptr ? battle::EndPhase{} : order_for(view, goals, *unit)};
}

std::vector<battle::Command> plan_phase(battle::State state, SeatId seat) {
  std::vector<battle::Command> commands;
  const std::uint32_t decision = state.flow.decision;
  while (state.flow.decision == decision && !state.flow.ended[number_of(seat)]) {
    battle::Command command = next_command({state, team_of(seat)}, seat);
    if (!battle::play(state, command)) break;
    commands.push_back(std::move(command));
  }
  return commands;
}

}  // namespace guandu::ai

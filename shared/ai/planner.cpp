#include "shared/ai/planner.hpp"

#include "shared/ai/at_random.hpp"
#include "shared/ai/guard/guard.hpp"
#include "shared/ai/tactics/stances.hpp"
#include "shared/ai/tactics/tactics.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;

bool is_legal(const battle::View& view, SeatId seat, const battle::Order& order) {
  return !battle::check(view, {seat, view.decision(), order});
}

// A unit that has moved finishes its turn first. Precious units go last, behind the others; a side
// that plans also sends those who fight hand to hand before those who shelter behind them.
std::vector<const Unit*> units_to_lead(const Situation& situation, SeatId seat) {
  std::vector<const Unit*> units;
  for (const Unit& unit : situation.view.units()) {
    if (is_legal(situation.view, seat, battle::Wait{unit.id})) units.push_back(&unit);
  }
  std::ranges::stable_sort(units, {}, [&](const Unit* unit) {
    const bool shelters = situation.temper.plans && reach_of(*unit, situation.view.defs()) > 1;
    return std::tuple(!unit->status.moved, contains(situation.goals.precious, unit->id), shelters);
  });
  return units;
}

// A stance outranks a guard's rounds.
bool keeps_watch_by_rote(const battle::View& view, const Unit& unit) {
  return is_guard(view, unit) && standing_order_of(view, unit).stance == Stance::free;
}

Decision decide(const Situation& situation, std::vector<const Unit*> units, Level level) {
  const battle::View& view = situation.view;
  const Unit& next = *units.front();
  if (level == Level::random) return {order_at_random(view, next)};
  if (keeps_watch_by_rote(view, next)) return lead_guard(view, next);
  if (situation.temper.plans) {
    std::erase_if(units, [&](const Unit* unit) { return keeps_watch_by_rote(view, *unit); });
    if (std::optional<Decision> blow = lead_the_attack(situation, units)) return std::move(*blow);
  }
  return lead(situation, next);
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

battle::Command next_command(const battle::View& view, SeatId seat, Level level) {
  if (view.flow().stage == battle::Stage::deployment) {
    return {seat, view.decision(), deployment_order(view, goals_of(view), seat)};
  }
  const Situation situation(view, level);
  std::vector<const Unit*> units = units_to_lead(situation, seat);
  if (units.empty()) return {seat, view.decision(), battle::EndPhase{}};
  Decision decision = decide(situation, std::move(units), level);
  if (decision.duty == view.find_unit(battle::unit_of(decision.order))->mind.duty) {
    decision.duty.reset();
  }
  return {seat, view.decision(), std::move(decision.order), std::move(decision.duty)};
}

std::vector<battle::Command> plan_turn(battle::State state, SeatId seat, Level level) {
  std::vector<battle::Command> commands;
  const battle::View view(state, team_of(seat));
  const std::uint32_t decision = view.decision();
  while (view.decision() == decision && battle::is_awaited(view, seat)) {
    battle::Command command = next_command(view, seat, level);
    if (!battle::play(state, command)) break;
    commands.push_back(std::move(command));
  }
  return commands;
}

}  // namespace guandu::ai

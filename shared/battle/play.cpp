#include "shared/battle/play.hpp"

#include <type_traits>

#include "shared/battle/combat.hpp"
#include "shared/battle/conditions.hpp"
#include "shared/battle/deployment.hpp"
#include "shared/battle/items.hpp"
#include "shared/battle/movement.hpp"
#include "shared/battle/phases.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/vitals.hpp"

namespace guandu::battle {
namespace {

template <typename Kind, typename... Kinds>
constexpr bool is_one_of = (std::is_same_v<Kind, Kinds> || ...);

template <typename UnitOrder>
Verdict check_unit_order(const View& view, SeatId seat, const UnitOrder& order) {
  const Stage stage = is_one_of<UnitOrder, SetFielded, Place> ? Stage::deployment : Stage::fighting;
  if (view.flow().stage != stage) return Rejection::wrong_stage;
  if (const Verdict refusal = check_turn(view.flow(), seat)) return refusal;

  const Unit* unit =
      is_one_of<UnitOrder, SetFielded> ? view.find_unit(order.unit) : view.find_fielded(order.unit);
  if (unit == nullptr) return Rejection::unknown_unit;
  if (unit->team() != team_of(seat)) return Rejection::not_your_unit;
  if (!unit->identity.controllable) return Rejection::uncontrollable;
  if (unit->status.seat != seat) return Rejection::not_your_unit;
  if (unit->status.acted) return Rejection::already_acted;

  if constexpr (is_one_of<UnitOrder, Wait>) {
    return allowed;
  } else {
    return check(view, *unit, order);
  }
}

Verdict check_end_phase(const View& view, SeatId seat) {
  if (const Verdict refusal = check_turn(view.flow(), seat)) return refusal;
  const auto on_side = [&](Standing standing) {
    return std::ranges::any_of(view.units(), [&](const Unit& unit) {
      return unit.team() == team_of(seat) && unit.identity.controllable &&
             unit.status.standing == standing;
    });
  };
  const bool all_benched = on_side(Standing::reserve) && !on_side(Standing::fielded);
  return view.flow().stage == Stage::deployment && all_benched ? Rejection::roster_empty : allowed;
}

}  // namespace

Verdict check(const View& view, const Command& command) {
  if (view.flow().stage == Stage::finished) return Rejection::wrong_stage;
  // Giving up means the same in any phase.
  if (std::holds_alternative<Resign>(command.order)) return allowed;
  if (command.decision != view.flow().decision) return Rejection::late_decision;
  return std::visit(
      Overloaded{
          [](const Resign&) { return allowed; },
          [&](const EndPhase&) { return check_end_phase(view, command.seat); },
          [&](const HandOver& order) { return check_hand_over(view, command.seat, order); },
          [&](const auto& order) { return check_unit_order(view, command.seat, order); },
      },
      command.order);
}

Result<Step, Rejection> play(State& state, const Command& command) {
  if (const Verdict refusal = check({state, team_of(command.seat)}, command)) return *refusal;

  Draft draft(state);
  if (!std::holds_alternative<Move>(command.order) &&
      !std::holds_alternative<Undo>(command.order)) {
    draft.flow().undoable.clear();
  }
  std::visit(Overloaded{
                 [&](const Wait& wait) { spend_action(draft, wait.unit); },
                 [&](const EndPhase&) { draft.flow().ended.set(number_of(command.seat)); },
                 [&](const Resign&) {
                   draft.flow().resigned = true;
                   finish(draft, opponent_of(team_of(command.seat)));
                 },
                 [&](const auto& order) { perform(draft, order); },
             },
             command.order);
  if (!judge(draft)) pass_phase_if_ended(draft);
  return std::move(draft).finish();
}

}  // namespace guandu::battle

#include "shared/battle/play.hpp"

#include <type_traits>

#include "shared/battle/combat.hpp"
#include "shared/battle/conditions.hpp"
#include "shared/battle/deployment.hpp"
#include "shared/battle/ground_items.hpp"
#include "shared/battle/items.hpp"
#include "shared/battle/movement.hpp"
#include "shared/battle/outlooks.hpp"
#include "shared/battle/posture.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/turns/course.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::battle {
namespace {

template <typename Kind, typename... Kinds>
constexpr bool is_one_of = (std::is_same_v<Kind, Kinds> || ...);

template <typename UnitOrder>
Verdict check_unit_order(const View& view, SeatId seat, const UnitOrder& order) {
  const Stage stage = is_one_of<UnitOrder, SetFielded, Place> ? Stage::deployment : Stage::fighting;
  if (view.flow().stage != stage) return Rejection::wrong_stage;
  if (const Verdict refusal = check_turn(view, seat)) return refusal;

  const Unit* unit =
      is_one_of<UnitOrder, SetFielded> ? view.find_unit(order.unit) : view.find_fielded(order.unit);
  if (unit == nullptr) return Rejection::unknown_unit;
  if (unit->team() != team_of(seat)) return Rejection::not_your_unit;
  if (!unit->identity.controllable) return Rejection::uncontrollable;
  if (unit->status.seat != seat) return Rejection::not_your_unit;
  if (stage == Stage::fighting && !has_the_turn(view.flow(), view.rules(), *unit)) {
    return Rejection::not_its_turn;
  }
  if (unit->status.done) return Rejection::already_acted;

  if constexpr (is_one_of<UnitOrder, Wait>) {
    return allowed;
  } else {
    return check(view, *unit, order);
  }
}

Verdict check_end_phase(const View& view, SeatId seat) {
  if (const Verdict refusal = check_turn(view, seat)) return refusal;
  const auto on_side = [&](Standing standing) {
    return std::ranges::any_of(view.units(), [&](const Unit& unit) {
      return unit.team() == team_of(seat) && unit.identity.controllable &&
             unit.status.standing == standing;
    });
  };
  const bool all_benched = on_side(Standing::reserve) && !on_side(Standing::fielded);
  return view.flow().stage == Stage::deployment && all_benched ? Rejection::roster_empty : allowed;
}

Verdict check_unready(const View& view, SeatId seat) {
  if (view.flow().stage != Stage::deployment) return Rejection::wrong_stage;
  return view.flow().ended[number_of(seat)] ? allowed : Rejection::no_change;
}

// In a counter or emergency turn, ending the phase is waiting.
Order meaning_of(const Flow& flow, const Order& order) {
  const bool waits = std::holds_alternative<EndPhase>(order) && flow.soloist() != UnitId::none;
  return waits ? Wait{flow.soloist()} : order;
}

void carry_out(Draft& draft, const Command& command) {
  const Order order = meaning_of(draft.state().flow, command.order);
  if (!std::holds_alternative<Move>(order) && !std::holds_alternative<Undo>(order)) {
    draft.flow().undoable.clear();
  }
  if (command.duty) draft.mind(unit_of(order)).duty = *command.duty;
  std::visit(Overloaded{
                 [&](const EndPhase&) { end_phase(draft, command.seat); },
                 [&](const Resign&) {
                   draft.flow().resigned = true;
                   finish(draft, opponent_of(team_of(command.seat)));
                 },
                 [&](const Draw&) { finish(draft, std::nullopt); },
                 [&](const Unready&) { draft.flow().ended.reset(number_of(command.seat)); },
                 [&](const auto& kind) { perform(draft, kind); },
             },
             order);
  carry_on(draft);
}

}  // namespace

Verdict check(const View& view, const Command& command) {
  if (view.flow().stage == Stage::finished) return Rejection::wrong_stage;
  // Giving up means the same in any phase.
  if (std::holds_alternative<Resign>(command.order)) return allowed;
  if (command.decision != view.decision()) return Rejection::late_decision;
  return std::visit(
      Overloaded{
          [](const Resign&) { return allowed; },
          [](const Draw&) { return allowed; },
          [&](const Unready&) { return check_unready(view, command.seat); },
          [&](const Tick&) { return is_tick_due(view) ? allowed : Rejection::not_your_phase; },
          [&](const EndPhase&) { return check_end_phase(view, command.seat); },
          [&](const HandOver& order) { return check_hand_over(view, command.seat, order); },
          [&](const auto& order) { return check_unit_order(view, command.seat, order); },
      },
      meaning_of(view.flow(), command.order));
}

Result<Step, Rejection> play(State& state, const Command& command) {
  if (const Verdict refusal = check({state, team_of(command.seat)}, command)) return *refusal;

  const Outlooks before = outlooks_of(state);
  Draft draft(state);
  carry_out(draft, command);
  Step step = std::move(draft).finish();
  const Outlooks after = outlooks_of(state);
  for (std::size_t bit = 0; bit < after.size(); ++bit) {
    step.new_outlook[bit] = after[bit] != before[bit];
  }
  return step;
}

std::optional<Command> due_tick(const State& state) {
  const View view(state, state.flow.acting);
  if (!is_tick_due(view)) return std::nullopt;
  return Command{first_seat_of(state.flow.acting), view.decision(), Tick{}};
}

}  // namespace guandu::battle

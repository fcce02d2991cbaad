#include "shared/battle/turns/seats.hpp"

#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/turns/awaited.hpp"

namespace guandu::battle {
namespace {

bool holds_up_play(const Flow& flow, const ScenarioRules& rules, const Unit& unit) {
  if (!unit.identity.controllable) return false;
  return flow.stage == Stage::deployment || (has_the_turn(flow, rules, unit) && unit.fielded());
}

}  // namespace

std::optional<Team> team_to_play(const View& view) {
  const Flow& flow = view.flow();
  if (flow.stage != Stage::fighting) {
    return view.rules().has_counters() ? Team::player : flow.acting;
  }
  if (const Unit* soloist = view.find_unit(flow.soloist())) return soloist->team();
  if (!view.side()) return view.rules().has_counters() ? std::nullopt : std::optional(flow.acting);
  const bool teams_turn =
      flow.soloist() == UnitId::none && (flow.stalled || !view.rules().has_counters());
  return teams_turn ? flow.acting : opponent_of(*view.side());
}

Seats awaited_seats(const View& view) {
  const Flow& flow = view.flow();
  Seats holding;
  for (const Unit& unit : view.units()) {
    if (holds_up_play(flow, view.rules(), unit)) holding.set(number_of(unit.status.seat));
  }
  return holding & ~flow.ended;
}

std::array<Seats, all_vantages.size()> awaited_by_vantage(const State& state) {
  // By seat: those who have one of its units in view.
  std::array<Vantages, seat_count> seen_holding{};
  for (const Unit& unit : state.units) {
    if (holds_up_play(state.flow, state.rules(), unit)) {
      seen_holding[number_of(unit.status.seat)] |= unit.exposure.in_view;
    }
  }
  std::array<Seats, all_vantages.size()> awaited{};
  for (unsigned seat = 0; seat < seat_count; ++seat) {
    if (state.flow.ended[seat] || seen_holding[seat].none()) continue;
    for (std::size_t bit = 0; bit < awaited.size(); ++bit)
      awaited[bit][seat] = seen_holding[seat][bit];
  }
  return awaited;
}

Seats all_awaited_seats(const State& state) {
  const auto awaited = awaited_by_vantage(state);
  return awaited[bit_of(Vantage::player)] | awaited[bit_of(Vantage::enemy)];
}

bool is_awaited(const View& view, SeatId seat) {
  const Seats awaited = awaited_seats(view);
  if (awaited[number_of(seat)]) return true;
  return awaited.none() && view.flow().stage == Stage::fighting && !check_turn(view, seat);
}

Verdict check_turn(const View& view, SeatId seat) {
  if (view.flow().stage == Stage::fighting && team_to_play(view) != team_of(seat)) {
    return Rejection::not_your_phase;
  }
  return view.flow().ended[number_of(seat)] ? Rejection::phase_ended : allowed;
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

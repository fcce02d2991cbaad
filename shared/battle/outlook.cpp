#include "shared/battle/outlook.hpp"

#include "shared/battle/outlooks.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/turns/awaited.hpp"
#include "shared/battle/turns/counters.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::battle {
namespace {

// Under fog, who leads the other side's units would tell how many there are.
Seats seats_shown(const View& view) {
  Seats shown;
  if (!view.rules().fog) return shown.set();
  for (unsigned seat = 0; seat < seat_count; ++seat) {
    shown[seat] = team_of(static_cast<SeatId>(seat)) == view.side();
  }
  return shown;
}

std::vector<Counter> queue_of(const View& view) {
  if (!view.rules().has_counters() || view.flow().stage == Stage::finished) return {};
  std::vector<const Unit*> waiting;
  for (const Unit& unit : view.units()) {
    if (unit.fielded()) waiting.push_back(&unit);
  }
  std::ranges::sort(waiting, {}, [&](const Unit* unit) {
    return std::pair(unit->id != view.flow().active, place_in_queue(*unit));
  });
  std::vector<Counter> queue;
  queue.reserve(waiting.size());
  for (const Unit* unit : waiting) queue.push_back({unit->id, counter_of(*unit, view.ticks())});
  return queue;
}

UnitId own_undoable(const View& view) {
  const auto& moves = view.flow().undoable;
  const Unit* unit = moves.empty() ? nullptr : view.find_unit(moves.back().unit);
  return unit != nullptr && unit->team() == view.side() ? unit->id : UnitId::none;
}

Outlook outlook_given(const View& view, Seats awaited) {
  const Flow& flow = view.flow();
  const Seats shown = seats_shown(view);
  const bool soloist_in_view = view.find_unit(flow.soloist()) != nullptr;
  return {.stage = flow.stage,
          .turn = flow.turn,
          .acting = team_to_play(view),
          .decision = view.decision(),
          .awaited = awaited & shown,
          .ended = flow.stage == Stage::deployment ? flow.ended : flow.ended & shown,
          .undoable = own_undoable(view),
          .winner = flow.winner,
          .resigned = flow.resigned,
          .active = soloist_in_view ? flow.soloist() : UnitId::none,
          .emergency = soloist_in_view && flow.in_emergency(),
          .queue = queue_of(view)};
}

}  // namespace

Outlook outlook_of(const View& view) { return outlook_given(view, awaited_seats(view)); }

Outlooks outlooks_of(const State& state) {
  const auto awaited = awaited_by_vantage(state);
  const auto from = [&](Vantage vantage) {
    return outlook_given({state, side_of(vantage)}, awaited[bit_of(vantage)]);
  };
  return {from(Vantage::player), from(Vantage::enemy), from(Vantage::onlookers)};
}

}  // namespace guandu::battle

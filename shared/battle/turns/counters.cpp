#include "shared/battle/turns/counters.hpp"

#include "shared/battle/script.hpp"
#include "shared/battle/senses/exposure.hpp"
#include "shared/battle/turns/allowance.hpp"

namespace guandu::battle {
namespace {

constexpr int cost_of_waiting = 2;
constexpr int cost_of_idling = 3;

const Unit* next_in_queue(const State& state) {
  const Unit* next = nullptr;
  for (const Unit& unit : state.units) {
    if (!unit.fielded()) continue;
    if (next == nullptr || place_in_queue(unit) < place_in_queue(*next)) next = &unit;
  }
  return next;
}

void activate(Draft& draft, const Unit& unit) {
  Flow& flow = draft.flow();
  flow.ticks = unit.status.ready_at;
  show_ticks(draft, unit.exposure.in_view);
  if (!unit.identity.controllable) {
    end_counter_turn(draft, unit.id);
    return;
  }
  flow.active = unit.id;
  flow.acting = unit.team();
  ++flow.decisions[index_of(unit.team())];
  draft.cue_about(unit.id, TurnBegan{unit.id, false});
}

}  // namespace

void begin_numbered_turn(Draft& draft, int turn) {
  Flow& flow = draft.flow();
  flow.turn = turn;
  flow.ticks = (turn - 1) * ticks_per_turn;
  flow.acting = Team::player;
  show_ticks(draft, everybody);
  draft.cue(PhaseBegan{turn, Team::player}, everybody);
  for (const Team team : both_teams) fire_turn_start(draft, team);

  // With nobody for the player to command, the battle could run on by itself for ever.
  flow.stalled = std::ranges::none_of(draft.state().units, [](const Unit& unit) {
    return unit.team() == Team::player && unit.fielded() && unit.identity.controllable;
  });
  if (flow.stalled) ++flow.decisions[index_of(Team::player)];
}

void run_counters(Draft& draft) {
  const int turn = draft.state().flow.turn;
  const Unit* next = next_in_queue(draft.state());
  if (next != nullptr && next->status.ready_at < turn * ticks_per_turn) {
    activate(draft, *next);
  } else {
    begin_numbered_turn(draft, turn + 1);
  }
}

void end_counter_turn(Draft& draft, UnitId id) {
  Status& status = draft.status(id);
  status.ready_at += status.moved || status.acted ? cost_of_waiting : cost_of_idling;
  close_turn(draft, id);
  draft.flow().active = UnitId::none;
}

}  // namespace guandu::battle

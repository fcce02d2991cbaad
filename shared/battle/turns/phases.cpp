#include "shared/battle/turns/phases.hpp"

#include "shared/battle/script.hpp"
#include "shared/battle/turns/allowance.hpp"

namespace guandu::battle {

void begin_phase(Draft& draft, int turn, Team team) {
  Flow& flow = draft.flow();
  flow.turn = turn;
  flow.acting = team;
  flow.ended.reset();
  for (std::uint32_t& decision : flow.decisions) ++decision;
  draft.cue(PhaseBegan{turn, team}, everybody);
  fire_turn_start(draft, team);
}

void pass_phase(Draft& draft) {
  const Flow& flow = draft.state().flow;
  for (const Unit& unit : draft.state().units) {
    if (unit.team() == flow.acting && unit.fielded()) close_turn(draft, unit.id);
  }
  begin_phase(draft, flow.turn + (flow.acting == Team::enemy ? 1 : 0), opponent_of(flow.acting));
}

}  // namespace guandu::battle

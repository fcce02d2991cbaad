#include "shared/battle/arrivals.hpp"

#include "shared/battle/view.hpp"

namespace guandu::battle {
namespace {

// A seat that is known to be in play, so that nobody waits for an empty chair.
SeatId seat_for_arrival(const State& state, Team team) {
  for (const Standing standing : {Standing::fielded, Standing::defeated}) {
    for (const Unit& unit : state.units) {
      if (unit.team() == team && unit.identity.controllable && unit.status.standing == standing) {
        return unit.status.seat;
      }
    }
  }
  return first_seat_of(team);
}

}  // namespace

bool takes_part(const Deployment& deployment, std::span<const std::string> joined_officers) {
  return !deployment.requires_joined || contains(joined_officers, deployment.officer_id);
}

Unit muster(const Deployment& deployment, const State& state) {
  Career career = career_of(deployment, state.origin.roster, state.defs());
  Sheet sheet = sheet_of(career, state.defs(), deployment.overrides, deployment.skills);
  const Status status{.position = deployment.position,
                      .hp = sheet.stats[Stat::hp],
                      .mp = sheet.stats[Stat::mp],
                      .seat = first_seat_of(deployment.team)};
  return {.identity = {.key = deployment.unit_id,
                       .name = name_of(deployment, state.defs()),
                       .officer_id = deployment.officer_id,
                       .team = deployment.team,
                       .controllable = deployment.controllable,
                       .persistent = deployment.persist_progression,
                       .target_priority = deployment.ai_target_priority,
                       .overrides = deployment.overrides,
                       .lent_skills = deployment.skills},
          .ability = {std::move(career), std::move(sheet)},
          .status = status};
}

void spawn(Draft& draft, const Deployment& deployment) {
  const State& state = draft.state();
  const bool id_taken = std::ranges::any_of(
      state.units, [&](const Unit& unit) { return unit.identity.key == deployment.unit_id; });
  if (id_taken || state.units.size() >= max_units_in_battle) return;
  if (!takes_part(deployment, state.origin.joined_officers)) return;

  Unit unit = muster(deployment, state);
  if (!can_stand(state.scenario->map, unit.position(), unit.sheet().move_type)) return;
  if (View(state, deployment.team).unit_at(unit.position()) != nullptr) return;

  const bool own_phase = state.flow.stage == Stage::fighting && state.flow.acting == unit.team();
  unit.status.moved = unit.status.acted = own_phase;
  unit.status.seat = seat_for_arrival(state, unit.team());
  draft.cue(Arrived{draft.add(std::move(unit))});
}

}  // namespace guandu::battle

#include "shared/battle/arrivals.hpp"

#include "shared/battle/senses/awareness.hpp"
#include "shared/battle/senses/exposure.hpp"
#include "shared/battle/turns/allowance.hpp"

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

// At the opening, the cells that later deployments name are taken already.
std::optional<Cell> free_spawn_cell(const State& state, Team team, const Sheet& sheet) {
  for (const Cell cell : state.map().spawns[index_of(team)]) {
    const bool promised = state.flow.stage == Stage::deployment &&
                          find_where(state.scenario->deployments, &Deployment::position, cell);
    if (promised || state.unit_at(cell) != nullptr) continue;
    if (can_stand(state.map(), cell, sheet.move_type)) return cell;
  }
  return std::nullopt;
}

// Who stands in a place of the scenario's. Events bring their own units, even among levies.
std::optional<Deployment> occupant_of(const Deployment& place, std::size_t index,
                                      const State& state) {
  const std::vector<Deployment>& places = state.scenario->deployments;
  if (state.origin.levies.empty() || index >= places.size()) return place;
  auto before = std::ranges::count(std::span(places).first(index), place.team, &Deployment::team);
  for (const Levy& levy : state.origin.levies) {
    if (levy.team != place.team || before-- > 0) continue;
    Deployment levied{.unit_id = place.unit_id,
                      .name = levy.name,
                      .class_id = levy.class_id,
                      .team = place.team,
                      .position = place.position,
                      .persist_progression = false,
                      .facing = place.facing};
    for (const Stat stat : all_stats) levied.final_stats[stat] = levy.stats[stat];
    if (!levy.skill_id.empty()) levied.skills.push_back(levy.skill_id);
    return levied;
  }
  return std::nullopt;
}

Identity identity_of(const Deployment& deployment, std::size_t index, Cell cell,
                     const State& state) {
  return {.key = deployment.unit_id,
          .name = name_of(deployment, state.defs()),
          .officer_id = deployment.officer_id,
          .team = deployment.team,
          .controllable = deployment.controllable,
          .persistent = deployment.persist_progression,
          .target_priority = deployment.ai_target_priority,
          .overrides = deployment.overrides,
          .lent_skills = deployment.skills,
          .deployment = static_cast<std::uint32_t>(index),
          .post = {cell, deployment.facing},
          .initiative = deployment.initiative,
          .invisible = deployment.invisible,
          .perception = deployment.perception};
}

std::optional<std::uint32_t> route_of(const Deployment& deployment, const Scenario& scenario) {
  if (!deployment.conduct) return std::nullopt;
  const Patrol* patrol = find_where(scenario.patrols, &Patrol::id, deployment.conduct->patrol_id);
  if (patrol == nullptr) return std::nullopt;
  return static_cast<std::uint32_t>(patrol - scenario.patrols.data());
}

// Two units cannot share an id, nor bring home one career.
bool doubles(const Unit& one, const Unit& other) {
  const auto saved = [](const Unit& unit) {
    return unit.team() == Team::player && unit.identity.persistent;
  };
  return one.identity.key == other.identity.key ||
         (saved(one) && saved(other) && one.roster_key() == other.roster_key());
}

}  // namespace

bool takes_part(const Deployment& deployment, std::span<const std::string> joined_officers) {
  return !deployment.requires_joined || contains(joined_officers, deployment.officer_id);
}

std::optional<Unit> muster(const Deployment& place, const State& state) {
  const std::vector<const Deployment*> all = all_deployments(*state.scenario);
  const auto index = static_cast<std::size_t>(std::ranges::find(all, &place) - all.begin());
  const std::optional<Deployment> occupant = occupant_of(place, index, state);
  if (!occupant || !takes_part(*occupant, state.origin.joined_officers)) return std::nullopt;
  const Deployment& deployment = *occupant;
  Career career =
      drilled_career_of(deployment, state.origin.roster, state.scenario->roster, state.defs());
  Sheet sheet = sheet_of(career, state.defs(), deployment.overrides, deployment.skills);
  const std::optional<Cell> cell =
      deployment.position ? deployment.position : free_spawn_cell(state, deployment.team, sheet);
  if (!cell) return std::nullopt;

  const Status status{.position = *cell,
                      .facing = deployment.facing,
                      .crouching = deployment.crouching,
                      .hp = sheet.stats[Stat::hp],
                      .mp = sheet.stats[Stat::mp],
                      .ready_at = state.flow.ticks + full_counter - deployment.initiative,
                      .seat = first_seat_of(deployment.team)};
  return Unit{.identity = identity_of(deployment, index, *cell, state),
              .ability = {std::move(career), std::move(sheet)},
              .status = status,
              .mind = {.duty = {.route = route_of(deployment, *state.scenario)}}};
}

void spawn(Draft& draft, const Deployment& deployment) {
  const State& state = draft.state();
  std::optional<Unit> unit = muster(deployment, state);
  if (!unit || state.units.size() >= max_units_in_battle) return;
  if (std::ranges::any_of(state.units, [&](const Unit& other) { return doubles(*unit, other); })) {
    return;
  }
  if (!can_stand(state.map(), unit->position(), unit->sheet().move_type)) return;
  if (state.unit_at(unit->position()) != nullptr) return;

  const bool own_phase = state.flow.stage == Stage::fighting && !state.rules().has_counters() &&
                         state.flow.acting == unit->team();
  unit->status.done = own_phase;
  unit->status.seat = seat_for_arrival(state, unit->team());
  const UnitId id = draft.add(std::move(*unit));
  expose_arrival(draft, id);
  draft.cue_about(id, Arrived{id});
  look_after(draft, id);
}

}  // namespace guandu::battle

#include "shared/battle/deployment.hpp"

#include <utility>

#include "shared/battle/arrivals.hpp"
#include "shared/battle/ground_items.hpp"
#include "shared/battle/points_draft.hpp"
#include "shared/battle/script.hpp"
#include "shared/battle/senses/exposure.hpp"
#include "shared/battle/traps.hpp"

namespace guandu::battle {
namespace {

bool is_required(const Deployment& deployment, const RosterRules& rules) {
  const bool no_roster =
      !rules.max_units && rules.required_officers.empty() && rules.required_units.empty();
  return no_roster || deployment.team != Team::player || !deployment.controllable ||
         contains(rules.required_officers, deployment.officer_id) ||
         contains(rules.required_units, deployment.unit_id);
}

// Units that events bring do not count against the limit.
int sortie_size(const View& view) {
  return static_cast<int>(std::ranges::count_if(view.units(), [&](const Unit& unit) {
    return unit.team() == Team::player && unit.fielded() &&
           find_where(view.scenario().deployments, &Deployment::unit_id, unit.identity.key);
  }));
}

// The last optional units in the file are the first to sit out.
void trim_to_limit(State& state) {
  const auto limit = state.scenario->roster.max_units;
  int excess = limit ? sortie_size({state, Team::player}) - *limit : 0;
  for (auto unit = state.units.rbegin(); unit != state.units.rend() && excess > 0; ++unit) {
    if (unit->identity.required || unit->team() != Team::player) continue;
    unit->status.standing = Standing::reserve;
    --excess;
  }
}

// A unit with no leader on record starts outside the party, so that sharing out finds it one.
void seat_party(State& state, const Setup& setup) {
  for (Unit& unit : state.units) {
    if (unit.team() != Team::player) {
      if (unit.identity.controllable) unit.status.seat = first_seat_of(Team::player);
      continue;
    }
    const SeatId* owner = find_by_id(setup.owners, unit.roster_key());
    const SeatId leader = owner == nullptr ? first_seat_of(Team::enemy) : *owner;
    unit.status.seat = unit.identity.controllable ? leader : setup.party.front();
  }
  for (const HandOver& order : share_out({state, Team::player}, setup.party, false)) {
    state.unit(order.unit).status.seat = order.to;
  }
  for (const HandOver& order : share_out({state, Team::enemy}, setup.rivals, false)) {
    state.unit(order.unit).status.seat = order.to;
  }
}

// Where it last stood if that is free, else the first free cell of the formation.
std::optional<Cell> cell_for_call_up(const View& view, const Unit& unit) {
  std::vector<Cell> cells = formation_cells(view.scenario(), unit.team());
  cells.insert(cells.begin(), unit.position());
  for (const Cell cell : cells) {
    if (view.unit_at(cell) == nullptr && can_stand(view.map(), cell, unit.sheet().move_type)) {
      return cell;
    }
  }
  return std::nullopt;
}

bool may_start_on(const View& view, const Unit& unit, Cell cell) {
  return contains(formation_cells(view.scenario(), unit.team()), cell) &&
         can_stand(view.map(), cell, unit.sheet().move_type);
}

}  // namespace

State open_battle(std::shared_ptr<const Pack> pack, const Setup& setup) {
  const Scenario& scenario = pack->scenarios.at(setup.origin.scenario_id);
  State state{.pack = std::move(pack),
              .scenario = &scenario,
              .origin = setup.origin,
              .options = rules_in_force(scenario, setup.origin),
              .story = {scenario.victory_objective, scenario.defeat_objective},
              .supplies = {setup.inventory, Inventory{}}};
  Draft draft(state);
  for (const Deployment& deployment : scenario.deployments) {
    std::optional<Unit> unit = muster(deployment, state);
    if (!unit) continue;
    unit->identity.required = is_required(deployment, scenario.roster);
    if (setup.origin.draft_points > 0) put_up_for_draft(*unit, deployment, scenario);
    expose_arrival(draft, draft.add(std::move(*unit)));
  }
  strew_ground(draft);
  lay_scenario_traps(draft);
  trim_to_limit(state);
  fire(draft, TriggerKind::battle_start);
  seat_party(state, setup);
  // Last, so that every seat has some of the reserve to choose from.
  trim_to_budget(state);
  return state;
}

std::vector<HandOver> share_out(const View& view, std::span<const SeatId> party, bool evenly) {
  // Only fielded units weigh in a hand; the others just need an owner who is there.
  std::vector<std::vector<UnitId>> hands(party.size());
  const auto by_size = [](const std::vector<UnitId>& hand) { return hand.size(); };
  std::vector<const Unit*> orphans;
  for (const Unit& unit : view.units()) {
    if (unit.team() != team_of(party.front()) || !unit.identity.controllable) continue;
    const auto owner = std::ranges::find(party, unit.status.seat);
    if (owner == party.end()) {
      orphans.push_back(&unit);
    } else if (unit.fielded()) {
      hands[owner - party.begin()].push_back(unit.id);
    }
  }

  std::vector<HandOver> orders;
  for (const Unit* orphan : orphans) {
    const auto smallest = std::ranges::min_element(hands, {}, by_size);
    if (orphan->fielded()) smallest->push_back(orphan->id);
    orders.push_back({orphan->id, party[smallest - hands.begin()]});
  }
  for (;;) {
    const auto smallest = std::ranges::min_element(hands, {}, by_size);
    const auto largest = std::ranges::max_element(hands, {}, by_size);
    if (largest->size() < smallest->size() + 2 || !(evenly || smallest->empty())) return orders;
    smallest->push_back(largest->back());
    largest->pop_back();
    orders.push_back({smallest->back(), party[smallest - hands.begin()]});
  }
}

Verdict check(const View& view, const Unit& unit, const SetFielded& order) {
  if (unit.fielded() == order.fielded) return Rejection::no_change;
  if (order.fielded) {
    const auto limit = view.scenario().roster.max_units;
    if (limit && unit.team() == Team::player && sortie_size(view) >= *limit) {
      return Rejection::roster_full;
    }
    if (points_spent(view) + unit.identity.cost > view.draft_points())
      return Rejection::over_budget;
    return cell_for_call_up(view, unit) ? allowed : Rejection::not_in_formation;
  }
  return unit.identity.required ? Rejection::unit_required : allowed;
}

void perform(Draft& draft, const SetFielded& order) {
  const Unit& unit = draft.unit(order.unit);
  Status& status = draft.status(order.unit);
  if (order.fielded) status.position = *cell_for_call_up({draft.state(), unit.team()}, unit);
  status.standing = order.fielded ? Standing::fielded : Standing::reserve;
  update_views(draft, order.unit);
}

Verdict check(const View& view, const Unit& unit, const Place& order) {
  if (!may_start_on(view, unit, order.to)) return Rejection::not_in_formation;
  const Unit* other = view.unit_at(order.to);
  if (other == nullptr) return allowed;
  if (other->id == unit.id) return Rejection::no_change;
  const bool can_swap = other->team() == unit.team() && other->identity.controllable &&
                        may_start_on(view, *other, unit.position());
  return can_swap ? allowed : Rejection::cell_occupied;
}

void perform(Draft& draft, const Place& order) {
  const Unit& unit = draft.unit(order.unit);
  if (const Unit* other = View(draft.state(), unit.team()).unit_at(order.to)) {
    draft.status(other->id).position = unit.position();
    update_views(draft, other->id);
  }
  draft.status(order.unit).position = order.to;
  update_views(draft, order.unit);
}

}  // namespace guandu::battle

#include "proto/codec/battle_view.hpp"

#include "proto/codec/cues.hpp"
#include "proto/codec/orders.hpp"
#include "shared/battle/deployment.hpp"
#include "shared/battle/phases.hpp"

namespace guandu::codec {
namespace {

void add_objective_cells(v1::Board& board, const Condition& condition) {
  if (condition.kind == ConditionKind::unit_reaches_tile) {
    *board.add_objective_cells() = to_proto(condition.cell);
  }
  for (const Condition& part : condition.parts) add_objective_cells(board, part);
}

v1::Terrain describe_terrain(const Terrain& terrain) {
  v1::Terrain out;
  out.set_id(terrain.id);
  out.set_name(terrain.name);
  out.set_color(terrain.color);
  out.set_defense(terrain.defense);
  out.set_avoid(terrain.avoid);
  for (const auto& [move_type, cost] : terrain.move_costs) {
    if (cost >= impassable) continue;
    v1::MoveCost& entry = *out.add_move_costs();
    entry.set_move_type(move_type);
    entry.set_cost(cost);
  }
  return out;
}

v1::Board board_of(const battle::View& view) {
  const Map& map = view.map();
  v1::Board board;
  board.set_width(map.cells.width());
  board.set_height(map.cells.height());
  for (const Terrain& terrain : map.palette) *board.add_terrains() = describe_terrain(terrain);
  board.mutable_cells()->Add(map.cells.values().begin(), map.cells.values().end());
  add_objective_cells(board, view.scenario().victory);
  if (view.side()) {
    add_all(board.mutable_formation_cells(),
            battle::formation_cells(view.scenario(), *view.side()));
  }
  return board;
}

v1::Flow flow_of(const battle::View& view) {
  const battle::Flow& flow = view.flow();
  v1::Flow out;
  out.set_stage(to_proto(flow.stage));
  out.set_turn(flow.turn);
  out.set_acting(to_proto(flow.acting));
  out.set_decision(flow.decision);
  const battle::Seats awaited = battle::awaited_seats(view);
  for (unsigned seat = 0; seat < seat_count; ++seat) {
    if (awaited[seat]) out.add_awaited_seats(seat);
    if (flow.ended[seat]) out.add_ended_seats(seat);
  }
  if (!flow.undoable.empty()) out.set_undo_unit_id(to_proto(flow.undoable.back().unit));
  out.set_winner(to_proto(flow.winner));
  out.set_resigned(flow.resigned);
  return out;
}

// Sets the fields that differ from `old`, or all of them if there is no `old`.
void put_status(v1::Unit& out, const battle::Status& now,
                const std::optional<battle::Status>& old) {
  const auto differs = [&](auto field) { return !old || (*old).*field != now.*field; };
  using battle::Status;
  if (differs(&Status::position)) *out.mutable_position() = to_proto(now.position);
  if (differs(&Status::standing)) out.set_standing(to_proto(now.standing));
  if (differs(&Status::hp)) out.set_hp(now.hp);
  if (differs(&Status::mp)) out.set_mp(now.mp);
  if (differs(&Status::moved)) out.set_moved(now.moved);
  if (differs(&Status::acted)) out.set_acted(now.acted);
  if (differs(&Status::seat)) out.set_seat(number_of(now.seat));
}

void put_sheet(v1::Unit& out, const battle::Ability& ability, const Definitions& defs) {
  *out.mutable_sheet() = describe_sheet(ability.career, ability.sheet, defs);
}

bool tells_the_same(const battle::Story& left, const battle::Story& right) {
  return left.lines == right.lines && left.victory_objective == right.victory_objective &&
         left.defeat_objective == right.defeat_objective;
}

void add_targets(google::protobuf::RepeatedPtrField<v1::Targets>* out,
                 const std::vector<battle::Targets>& all) {
  for (const battle::Targets& targets : all) {
    v1::Targets& entry = *out->Add();
    entry.set_id(targets.id);
    add_all(entry.mutable_target_ids(), targets.units);
  }
}

v1::Blow encode_blow(const battle::Blow& blow) {
  v1::Blow out;
  out.set_damage(blow.damage);
  out.set_healing(blow.healing);
  out.set_hit_percent(blow.hit_percent);
  return out;
}

}  // namespace

v1::Stage to_proto(battle::Stage stage) {
  constexpr std::array stages{v1::STAGE_DEPLOYMENT, v1::STAGE_FIGHTING, v1::STAGE_FINISHED};
  return stages[static_cast<std::size_t>(stage)];
}

v1::Standing to_proto(battle::Standing standing) {
  constexpr std::array standings{v1::STANDING_FIELDED, v1::STANDING_RESERVE, v1::STANDING_DEFEATED};
  return standings[static_cast<std::size_t>(standing)];
}

v1::UnitIdentity to_proto(const battle::Identity& identity) {
  v1::UnitIdentity out;
  out.set_name(identity.name);
  out.set_team(to_proto(identity.team));
  out.set_officer_id(identity.officer_id);
  out.set_controllable(identity.controllable);
  out.set_required(identity.required);
  return out;
}

v1::Story to_proto(const battle::Story& story) {
  v1::Story out;
  out.set_victory_objective(story.victory_objective);
  out.set_defeat_objective(story.defeat_objective);
  for (const battle::StoryLine& line : story.lines) *out.add_lines() = to_proto(line);
  return out;
}

v1::BattleView snapshot_of(const battle::View& view) {
  v1::BattleView out;
  v1::BattleInfo& info = *out.mutable_info();
  info.set_scenario_id(view.scenario().id);
  info.set_name(view.scenario().name);
  info.set_max_units(view.scenario().roster.max_units.value_or(0));
  info.set_viewer(to_proto(view.side()));
  *out.mutable_board() = board_of(view);
  *out.mutable_flow() = flow_of(view);
  *out.mutable_story() = to_proto(view.story());
  *out.mutable_inventory() = describe_inventory(view.inventory(), view.defs());
  for (const battle::Unit& unit : view.units()) {
    v1::Unit& shown = *out.add_units();
    shown.set_id(to_proto(unit.id));
    *shown.mutable_identity() = to_proto(unit.identity);
    put_sheet(shown, unit.ability, view.defs());
    put_status(shown, unit.status, std::nullopt);
  }
  return out;
}

std::optional<v1::Diff> diff_of(const battle::View& view, const battle::Step& step) {
  v1::Diff diff;
  v1::BattleView& patch = *diff.mutable_battle();
  // Who is awaited follows from who holds units.
  bool flow_changed = step.after.flow.has_value();
  for (std::size_t index = 0; index < step.after.units.size(); ++index) {
    const battle::UnitChange& change = step.after.units[index];
    v1::Unit& unit = *patch.add_units();
    unit.set_id(to_proto(change.id));
    if (change.identity) *unit.mutable_identity() = to_proto(*change.identity);
    if (change.ability) put_sheet(unit, *change.ability, view.defs());
    if (change.status) put_status(unit, *change.status, step.before.units[index].status);
    flow_changed = flow_changed || unit.has_standing() || unit.has_seat();
  }
  if (flow_changed) *patch.mutable_flow() = flow_of(view);
  if (step.before.story && !tells_the_same(*step.before.story, view.story())) {
    *patch.mutable_story() = to_proto(view.story());
  }
  if (step.before.supplies && view.side() &&
      (*step.before.supplies)[index_of(*view.side())] != view.inventory()) {
    *patch.mutable_inventory() = describe_inventory(view.inventory(), view.defs());
  }
  for (const battle::Cue& cue : step.cues) *diff.add_cues() = encode_cue(cue);

  const bool silent = patch.units().empty() && !patch.has_flow() && !patch.has_story() &&
                      !patch.has_inventory() && diff.cues().empty();
  return silent ? std::nullopt : std::optional(std::move(diff));
}

v1::Options encode_options(UnitId unit, const battle::Options& options) {
  v1::Options out;
  out.set_unit_id(to_proto(unit));
  for (const battle::Destination& destination : options.moves) {
    v1::Destination& move = *out.add_moves();
    *move.mutable_cell() = to_proto(destination.cell);
    move.set_cost(destination.cost);
    add_all(move.mutable_path(), destination.path);
    add_all(move.mutable_attack_target_ids(), destination.attack_targets);
  }
  add_all(out.mutable_attack_target_ids(), options.attack_targets);
  add_targets(out.mutable_skills(), options.skills);
  add_targets(out.mutable_items(), options.items);
  for (const battle::Equip& equip : options.equips) *out.add_equips() = to_proto(equip);
  out.set_can_wait(options.can_wait);
  add_all(out.mutable_threat(), options.threat);
  return out;
}

v1::Forecast encode_forecast(const battle::Forecast& forecast) {
  v1::Forecast out;
  *out.mutable_blow() = encode_blow(forecast.exchange.blow);
  if (forecast.exchange.counter) *out.mutable_counter() = encode_blow(*forecast.exchange.counter);
  for (const battle::Outcome& outcome : forecast.outcomes) {
    v1::Outcome& entry = *out.add_outcomes();
    entry.set_chance(outcome.chance);
    entry.set_unit_hp(outcome.unit_hp);
    entry.set_target_hp(outcome.target_hp);
  }
  return out;
}

}  // namespace guandu::codec

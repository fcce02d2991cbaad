#include <stdexcept>
#include <utility>

#include "proto/codec/army_records.hpp"
#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_values.hpp"
#include "proto/codec/orders.hpp"

namespace guandu::codec {
namespace {

void require(bool sound, const char* otherwise) {
  if (!sound) throw std::runtime_error(otherwise);
}

template <typename Value, typename Wire>
Value enum_from(Wire wire, std::initializer_list<Value> values) {
  for (const Value value : values) {
    if (to_proto(value) == wire) return value;
  }
  throw std::runtime_error("it holds an unknown enum value");
}

std::vector<std::string> strings(const google::protobuf::RepeatedPtrField<std::string>& repeated) {
  return {repeated.begin(), repeated.end()};
}

battle::Origin read(const v1::OriginRecord& record) {
  battle::Origin origin{.scenario_id = record.scenario_id(),
                        .joined_officers = strings(record.joined_officers()),
                        .added_fog = record.added_fog(),
                        .draft_points = record.draft_points()};
  require(record.seed().size() == origin.seed.size(), "its seed has the wrong length");
  std::ranges::copy(record.seed(), origin.seed.begin());
  origin.flags = flags_in(record.flags());
  for (const v1::LevyRecord& levy : record.levies()) {
    require(from_proto(levy.team()) && levy.stats().hp() > 0, "one of its levies is incomplete");
    origin.levies.push_back({*from_proto(levy.team()), levy.name(), levy.class_id(),
                             from_proto(levy.stats()), levy.skill_id()});
  }
  for (const v1::RosterEntry& entry : record.roster()) {
    origin.roster[entry.key()] = from_record(entry.career());
  }
  return origin;
}

battle::Status read(const v1::StatusRecord& record) {
  using enum battle::Standing;
  require(record.seat() < seat_count, "a unit has no valid seat");
  return {.position = from_proto(record.position()),
          .facing = from_proto(record.facing()).value(),
          .standing = enum_from(record.standing(), {fielded, reserve, defeated, escaped}),
          .crouching = record.crouching(),
          .given_away = record.given_away(),
          .hp = record.hp(),
          .mp = record.mp(),
          .moved = record.moved(),
          .acted = record.acted(),
          .done = record.done(),
          .stride = record.stride(),
          .ready_at = record.ready_at(),
          .seat = static_cast<SeatId>(record.seat()),
          .attacks = record.attacks()};
}

battle::Flow read(const v1::FlowRecord& record) {
  using enum battle::Stage;
  require(std::cmp_equal(record.decisions_size(), both_teams.size()), "its decisions are missing");
  battle::Flow flow{.stage = enum_from(record.stage(), {deployment, fighting, finished}),
                    .turn = record.turn(),
                    .acting = from_proto(record.acting()).value(),
                    .decisions = {record.decisions(0), record.decisions(1)},
                    .ended = record.ended_seats(),
                    .winner = from_proto(record.winner()),
                    .resigned = record.resigned(),
                    .ticks = record.ticks(),
                    .active = UnitId{record.active_unit_id()},
                    .stalled = record.stalled()};
  for (const v1::UndoRecord& undo : record.undoable()) {
    flow.undoable.push_back({UnitId{undo.unit_id()}, read(undo.before())});
  }
  for (const v1::EmergencyRecord& emergency : record.emergencies()) {
    flow.emergencies.push_back({UnitId{emergency.unit_id()}, emergency.may_move(),
                                emergency.may_act(), emergency.begun()});
  }
  return flow;
}

battle::Story read(const v1::StoryRecord& record) {
  battle::Story story{.victory_objective = record.told().victory_objective(),
                      .defeat_objective = record.told().defeat_objective(),
                      .fired_events = strings(record.fired_events())};
  for (const v1::StoryLine& line : record.told().lines()) {
    story.lines.push_back({line.number(), from_proto(line.line()), line.dialogue()});
  }
  for (const v1::Advancement& advancement : record.advancements()) {
    story.advancements.push_back(from_proto(advancement));
  }
  return story;
}

battle::Identity read(const v1::IdentityRecord& record) {
  const v1::UnitIdentity& shown = record.shown();
  battle::Identity identity{
      .key = record.key(),
      .name = shown.name(),
      .officer_id = shown.officer_id(),
      .team = from_proto(shown.team()).value(),
      .controllable = shown.controllable(),
      .persistent = record.persistent(),
      .required = shown.required(),
      .target_priority = record.target_priority(),
      .lent_skills = strings(record.lent_skills()),
      .deployment = record.deployment(),
      .post = {from_proto(record.post()), from_proto(record.post_facing()).value()},
      .initiative = shown.initiative(),
      .invisible = shown.invisible(),
      .perception = {shown.perception().sight(), shown.perception().hearing(),
                     shown.perception().around()},
      .cost = shown.cost()};
  if (record.has_move()) identity.overrides.move = record.move();
  if (record.has_move_type()) identity.overrides.move_type = record.move_type();
  if (record.has_min_range()) identity.overrides.min_range = record.min_range();
  if (record.has_max_range()) identity.overrides.max_range = record.max_range();
  return identity;
}

battle::Ability read(const v1::AbilityRecord& record) {
  return {from_record(record.career()),
          {.stats = from_proto(record.stats()),
           .move = record.move(),
           .move_type = record.move_type(),
           .range = from_proto(record.range()),
           .skills = strings(record.skills())}};
}

battle::Duty read(const v1::DutyRecord& record) {
  battle::Duty duty{.node = record.node(),
                    .backward = record.backward(),
                    .roused = record.roused(),
                    .last_picks = {record.last_picks().begin(), record.last_picks().end()},
                    .fought_in = record.fought_in(),
                    .goes_in_at = record.goes_in_at()};
  if (record.has_route()) duty.route = record.route();
  for (const v1::Cell& mark : record.marks()) duty.marks.push_back(from_proto(mark));
  if (record.has_set_off_from()) duty.set_off_from = from_proto(record.set_off_from());
  if (record.has_heading()) duty.heading = from_proto(record.heading());
  for (const v1::Cell& cell : record.obstacles()) duty.obstacles.push_back(from_proto(cell));
  return duty;
}

battle::Mind read(const v1::MindRecord& record) {
  using enum battle::Awareness;
  battle::Mind mind{.duty = read(record.duty()),
                    .spare_move = record.spare_move(),
                    .spare_action = record.spare_action()};
  for (const v1::Record& held : record.records()) {
    mind.records.push_back(
        {UnitId{held.subject_id()},
         enum_from(held.awareness(), {lost_track, may_have_heard, may_have_seen, seen}),
         held.level(), from_proto(held.poi())});
  }
  return mind;
}

battle::Exposure read(const v1::ExposureRecord& record) {
  battle::Exposure exposure{.in_view = record.in_view()};
  require(std::cmp_equal(record.aliases_size(), exposure.aliases.size()), "a unit lacks its ids");
  std::copy(record.aliases().begin(), record.aliases().end(), exposure.aliases.begin());
  return exposure;
}

std::vector<battle::Pile> read(const google::protobuf::RepeatedPtrField<v1::PileRecord>& records) {
  std::vector<battle::Pile> piles;
  for (const v1::PileRecord& pile : records) {
    piles.push_back({from_proto(pile.cell()), from_record(pile.item()), pile.count()});
  }
  return piles;
}

battle::Objects read(const v1::ObjectsRecord& record) {
  battle::Objects objects{read(record.piles())};
  for (const v1::TrapRecord& trap : record.traps()) {
    objects.traps.push_back({from_proto(trap.cell()), from_proto(trap.team()).value(),
                             trap.skill_id(), trap.force(), UnitId{trap.layer_id()}});
  }
  return objects;
}

battle::Knowledge read(const v1::KnowledgeRecord& record) {
  battle::Knowledge knowledge;
  require(std::cmp_equal(record.memories_size(), knowledge.size()),
          "its sides' memories are missing");
  std::transform(record.memories().begin(), record.memories().end(), knowledge.begin(),
                 [](const v1::MemoryRecord& memory) {
                   return battle::Memory{read(memory.piles()), memory.ticks()};
                 });
  return knowledge;
}

// The rules index by these without looking.
void check_references(const battle::State& state) {
  const auto require_unit = [&](UnitId id, bool optional = false) {
    require(id == UnitId::none ? optional : to_proto(id) <= state.units.size(),
            "it names a unit that it does not have");
  };
  const auto require_cell = [&](Cell cell) {
    require(state.map().cells.contains(cell), "something in it is off the map");
  };
  require_unit(state.flow.active, true);
  for (const battle::Emergency& emergency : state.flow.emergencies) require_unit(emergency.unit);
  for (const battle::UndoableMove& move : state.flow.undoable) {
    require_unit(move.unit);
    require_cell(move.before.position);
  }
  for (const battle::Trap& trap : state.objects.traps) require_unit(trap.layer, true);
  for (const battle::Unit& unit : state.units) {
    require_cell(unit.position());
    require_cell(unit.identity.post.cell);
    std::ranges::for_each(unit.mind.duty.marks, require_cell);
    std::ranges::for_each(unit.mind.duty.obstacles, require_cell);
    require_cell(unit.mind.duty.set_off_from.value_or(unit.position()));
    require_cell(unit.mind.duty.heading.value_or(unit.position()));
    require(unit.mind.duty.route < state.scenario->patrols.size(), "a unit has an unknown patrol");
    for (const battle::Record& record : unit.mind.records) {
      require_unit(record.subject);
      require_cell(record.poi);
    }
  }
}

void check_content(const battle::State& state) {
  const Definitions& defs = state.defs();
  const auto require_item = [&](const std::string& id) {
    require(defs.items.contains(id), "it names an item that is not in its pack");
  };
  const auto require_skill = [&](const std::string& id) {
    require(defs.skills.contains(id), "it names a skill that is not in its pack");
  };
  for (const battle::Unit& unit : state.units) {
    const Career& career = unit.ability.career;
    require(career.class_id.empty() || defs.classes.contains(career.class_id),
            "it names a class that is not in its pack");
    std::ranges::for_each(unit.sheet().skills, require_skill);
    for (const auto& gear : career.equipment.values) {
      if (gear) require_item(gear->item_id);
    }
  }
  for (const Inventory& inventory : state.supplies) {
    for (const auto& stack : inventory.consumables) require_item(stack.first);
    for (const StoredGear& stored : inventory.gear) require_item(stored.gear.item_id);
  }
  for (const battle::Pile& pile : state.objects.piles) require_item(pile.item.item_id);
  for (const battle::Memory& memory : state.knowledge) {
    for (const battle::Pile& pile : memory.piles) require_item(pile.item.item_id);
  }
  for (const battle::Trap& trap : state.objects.traps) require_skill(trap.skill_id);
}

}  // namespace

std::optional<battle::Command> command_of(const v1::JournalEntry& entry,
                                          const battle::State& before) {
  if (entry.tick())
    return battle::Command{first_seat_of(before.flow.acting),
                           before.flow.decision_of(before.flow.acting), battle::Tick{}};
  if (entry.draw())
    return battle::Command{SeatId{}, before.flow.decision_of(Team::player), battle::Draw{}};
  require(entry.seat() < seat_count, "an entry has no valid seat");
  std::optional<battle::Order> order = decode_order(entry.command().battle());
  if (!order) return std::nullopt;
  battle::Command command{static_cast<SeatId>(entry.seat()), entry.command().decision(),
                          std::move(*order)};
  if (entry.has_duty()) command.duty = read(entry.duty());
  return command;
}

battle::State from_record(const v1::BattleRecord& record, std::shared_ptr<const Pack> pack) {
  const Scenario* scenario = find_by_id(pack->scenarios, record.origin().scenario_id());
  require(scenario != nullptr, "its scenario is not in its pack");
  battle::State state{
      .pack = std::move(pack),
      .scenario = scenario,
      .origin = read(record.origin()),
      .flow = read(record.flow()),
      .story = read(record.story()),
      .supplies = {from_record(record.supplies().player()), from_record(record.supplies().enemy())},
      .objects = read(record.objects()),
      .knowledge = read(record.knowledge())};
  state.options = battle::rules_in_force(*scenario, state.origin);
  state.units.reserve(record.units().size());
  for (const v1::UnitRecord& unit : record.units()) {
    require(unit.id() == state.units.size() + 1, "its units are out of order");
    state.units.push_back({UnitId{unit.id()}, read(unit.identity()), read(unit.ability()),
                           read(unit.status()), read(unit.mind()), read(unit.exposure())});
  }
  check_references(state);
  check_content(state);
  return state;
}

}  // namespace guandu::codec

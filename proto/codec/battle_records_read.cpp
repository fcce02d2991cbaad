#include <stdexcept>

#include "proto/codec/army_records.hpp"
#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_view.hpp"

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
                        .joined_officers = strings(record.joined_officers())};
  require(record.seed().size() == origin.seed.size(), "its seed has the wrong length");
  std::ranges::copy(record.seed(), origin.seed.begin());
  for (const v1::FlagRecord& flag : record.flags()) {
    FlagValue& value = origin.flags[flag.name()] = flag.truth();
    if (flag.has_number()) value = flag.number();
    if (flag.has_text()) value = flag.text();
  }
  for (const v1::RosterEntry& entry : record.roster()) {
    origin.roster[entry.key()] = from_record(entry.career());
  }
  return origin;
}

battle::Flow read(const v1::FlowRecord& record) {
  using enum battle::Stage;
  battle::Flow flow{.stage = enum_from(record.stage(), {deployment, fighting, finished}),
                    .turn = record.turn(),
                    .acting = from_proto(record.acting()).value(),
                    .decision = record.decision(),
                    .ended = record.ended_seats(),
                    .winner = from_proto(record.winner()),
                    .resigned = record.resigned()};
  for (const v1::UndoRecord& undo : record.undoable()) {
    flow.undoable.push_back({UnitId{undo.unit_id()}, from_proto(undo.from())});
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
  battle::Identity identity{.key = record.key(),
                            .name = shown.name(),
                            .officer_id = shown.officer_id(),
                            .team = from_proto(shown.team()).value(),
                            .controllable = shown.controllable(),
                            .persistent = record.persistent(),
                            .required = shown.required(),
                            .target_priority = record.target_priority(),
                            .lent_skills = strings(record.lent_skills())};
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

battle::Status read(const v1::StatusRecord& record) {
  using enum battle::Standing;
  require(record.seat() < seat_count, "a unit has no valid seat");
  return {.position = from_proto(record.position()),
          .standing = enum_from(record.standing(), {fielded, reserve, defeated}),
          .hp = record.hp(),
          .mp = record.mp(),
          .moved = record.moved(),
          .acted = record.acted(),
          .seat = static_cast<SeatId>(record.seat()),
          .actions = record.actions()};
}

}  // namespace

battle::State from_record(const v1::BattleRecord& record, std::shared_ptr<const Pack> pack) {
  const Scenario* scenario = find_by_id(pack->scenarios, record.origin().scenario_id());
  require(scenario != nullptr, "its scenario is not in its pack");
  battle::State state{.pack = std::move(pack),
                      .scenario = scenario,
                      .origin = read(record.origin()),
                      .flow = read(record.flow()),
                      .story = read(record.story()),
                      .supplies = {from_record(record.supplies().player()),
                                   from_record(record.supplies().enemy())}};
  for (const v1::UnitRecord& unit : record.units()) {
    require(unit.id() == state.units.size() + 1, "its units are out of order");
    state.units.push_back(
        {UnitId{unit.id()}, read(unit.identity()), read(unit.ability()), read(unit.status())});
    require(scenario->map.cells.contains(state.units.back().position()), "a unit is off the map");
  }
  // Describing the battle looks up every class, item and skill that it names.
  for (const Team team : both_teams) snapshot_of({state, team});
  return state;
}

}  // namespace guandu::codec

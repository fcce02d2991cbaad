#include "proto/codec/army_records.hpp"
#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_view.hpp"
#include "proto/codec/cues.hpp"
#include "proto/codec/orders.hpp"

namespace guandu::codec {
namespace {

void write(v1::OriginRecord& out, const battle::Origin& origin) {
  out.set_scenario_id(origin.scenario_id);
  out.set_seed(origin.seed.data(), origin.seed.size());
  out.set_rules_version(battle::rules_version);
  for (const auto& [name, value] : origin.flags) {
    v1::FlagRecord& flag = *out.add_flags();
    flag.set_name(name);
    std::visit(Overloaded{[&](bool truth) { flag.set_truth(truth); },
                          [&](int number) { flag.set_number(number); },
                          [&](const std::string& text) { flag.set_text(text); }},
               value);
  }
  out.mutable_joined_officers()->Add(origin.joined_officers.begin(), origin.joined_officers.end());
  for (const auto& [key, career] : origin.roster) *out.add_roster() = to_record(key, career);
}

void write(v1::FlowRecord& out, const battle::Flow& flow) {
  out.set_stage(to_proto(flow.stage));
  out.set_turn(flow.turn);
  out.set_acting(to_proto(flow.acting));
  out.set_decision(flow.decision);
  out.set_ended_seats(static_cast<std::uint32_t>(flow.ended.to_ulong()));
  for (const battle::UndoableMove& move : flow.undoable) {
    v1::UndoRecord& undo = *out.add_undoable();
    undo.set_unit_id(to_proto(move.unit));
    *undo.mutable_from() = to_proto(move.from);
  }
  out.set_winner(to_proto(flow.winner));
  out.set_resigned(flow.resigned);
}

void write(v1::StoryRecord& out, const battle::Story& story) {
  *out.mutable_told() = to_proto(story);
  out.mutable_fired_events()->Add(story.fired_events.begin(), story.fired_events.end());
  add_all(out.mutable_advancements(), story.advancements);
}

void write(v1::SuppliesRecord& out, const battle::Supplies& supplies) {
  *out.mutable_player() = to_record(supplies[index_of(Team::player)]);
  *out.mutable_enemy() = to_record(supplies[index_of(Team::enemy)]);
}

void write(v1::IdentityRecord& out, const battle::Identity& identity) {
  *out.mutable_shown() = to_proto(identity);
  out.set_key(identity.key);
  out.set_persistent(identity.persistent);
  out.set_target_priority(identity.target_priority);
  const Overrides& overrides = identity.overrides;
  if (overrides.move) out.set_move(*overrides.move);
  if (overrides.move_type) out.set_move_type(*overrides.move_type);
  if (overrides.min_range) out.set_min_range(*overrides.min_range);
  if (overrides.max_range) out.set_max_range(*overrides.max_range);
  out.mutable_lent_skills()->Add(identity.lent_skills.begin(), identity.lent_skills.end());
}

void write(v1::AbilityRecord& out, const battle::Ability& ability) {
  const Sheet& sheet = ability.sheet;
  *out.mutable_career() = to_record(ability.career);
  *out.mutable_stats() = to_proto(sheet.stats);
  out.set_move(sheet.move);
  out.set_move_type(sheet.move_type);
  *out.mutable_range() = to_proto(sheet.range);
  out.mutable_skills()->Add(sheet.skills.begin(), sheet.skills.end());
}

void write(v1::StatusRecord& out, const battle::Status& status) {
  *out.mutable_position() = to_proto(status.position);
  out.set_standing(to_proto(status.standing));
  out.set_hp(status.hp);
  out.set_mp(status.mp);
  out.set_moved(status.moved);
  out.set_acted(status.acted);
  out.set_seat(number_of(status.seat));
  out.set_actions(status.actions);
}

void write(v1::BattleRecord& out, const battle::Changes& changes) {
  if (changes.flow) write(*out.mutable_flow(), *changes.flow);
  if (changes.story) write(*out.mutable_story(), *changes.story);
  if (changes.supplies) write(*out.mutable_supplies(), *changes.supplies);
  for (const battle::UnitChange& change : changes.units) {
    v1::UnitRecord& unit = *out.add_units();
    unit.set_id(to_proto(change.id));
    if (change.identity) write(*unit.mutable_identity(), *change.identity);
    if (change.ability) write(*unit.mutable_ability(), *change.ability);
    if (change.status) write(*unit.mutable_status(), *change.status);
  }
}

}  // namespace

v1::BattleRecord to_record(const battle::State& state) {
  battle::Changes everything{.flow = state.flow, .story = state.story, .supplies = state.supplies};
  for (const battle::Unit& unit : state.units) {
    everything.units.push_back({unit.id, unit.identity, unit.ability, unit.status});
  }
  v1::BattleRecord out;
  write(*out.mutable_origin(), state.origin);
  write(out, everything);
  return out;
}

v1::JournalEntry to_entry(const battle::Command& command, const battle::Step& step) {
  v1::JournalEntry entry;
  entry.set_seat(number_of(command.seat));
  entry.mutable_command()->set_decision(command.decision);
  *entry.mutable_command()->mutable_battle() = encode_order(command.order);
  write(*entry.mutable_changes(), step.after);
  for (const battle::Cue& cue : step.cues) *entry.add_cues() = encode_cue(cue);
  return entry;
}

}  // namespace guandu::codec

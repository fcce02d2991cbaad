#include <algorithm>
#include <span>

#include "proto/codec/army_records.hpp"
#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_values.hpp"
#include "proto/codec/orders.hpp"

namespace guandu::codec {
namespace {

void write(v1::OriginRecord& out, const battle::Origin& origin) {
  out.set_scenario_id(origin.scenario_id);
  out.set_seed(origin.seed.data(), origin.seed.size());
  out.set_added_fog(origin.added_fog);
  out.set_draft_points(origin.draft_points);
  out.set_rules_version(battle::rules_version);
  add_flags(*out.mutable_flags(), origin.flags);
  for (const battle::Levy& levy : origin.levies) {
    v1::LevyRecord& record = *out.add_levies();
    record.set_team(to_proto(levy.team));
    record.set_name(levy.name);
    record.set_class_id(levy.class_id);
    *record.mutable_stats() = to_proto(levy.stats);
    record.set_skill_id(levy.skill_id);
  }
  out.mutable_joined_officers()->Add(origin.joined_officers.begin(), origin.joined_officers.end());
  for (const auto& [key, career] : origin.roster) *out.add_roster() = to_record(key, career);
}

void write(v1::StatusRecord& out, const battle::Status& status) {
  put(*out.mutable_position(), status.position);
  out.set_facing(to_proto(status.facing));
  out.set_standing(to_proto(status.standing));
  out.set_crouching(status.crouching);
  out.set_given_away(status.given_away);
  out.set_hp(status.hp);
  out.set_mp(status.mp);
  out.set_moved(status.moved);
  out.set_acted(status.acted);
  out.set_done(status.done);
  out.set_stride(status.stride);
  out.set_ready_at(status.ready_at);
  out.set_seat(number_of(status.seat));
  out.set_attacks(status.attacks);
}

void write(v1::FlowRecord& out, const battle::Flow& flow, const std::optional<battle::Flow>& old) {
  out.set_stage(to_proto(flow.stage));
  out.set_turn(flow.turn);
  out.set_acting(to_proto(flow.acting));
  out.mutable_decisions()->Add(flow.decisions.begin(), flow.decisions.end());
  out.set_ended_seats(static_cast<std::uint32_t>(flow.ended.to_ulong()));
  const auto first_new =
      old ? std::ranges::mismatch(flow.undoable, old->undoable).in1 : flow.undoable.begin();
  out.set_undoable_kept(static_cast<std::uint32_t>(first_new - flow.undoable.begin()));
  for (const battle::UndoableMove& move : std::span(first_new, flow.undoable.end())) {
    v1::UndoRecord& undo = *out.add_undoable();
    undo.set_unit_id(to_proto(move.unit));
    write(*undo.mutable_before(), move.before);
  }
  out.set_winner(to_proto(flow.winner));
  out.set_resigned(flow.resigned);
  out.set_ticks(flow.ticks);
  out.set_active_unit_id(to_proto(flow.active));
  out.set_stalled(flow.stalled);
  for (const battle::Emergency& emergency : flow.emergencies) {
    v1::EmergencyRecord& record = *out.add_emergencies();
    record.set_unit_id(to_proto(emergency.unit));
    record.set_may_move(emergency.may_move);
    record.set_may_act(emergency.may_act);
    record.set_begun(emergency.begun);
  }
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

void write(google::protobuf::RepeatedPtrField<v1::PileRecord>& out,
           const std::vector<battle::Pile>& piles) {
  for (const battle::Pile& pile : piles) {
    v1::PileRecord& record = *out.Add();
    *record.mutable_cell() = to_proto(pile.cell);
    *record.mutable_item() = to_record(pile.item);
    record.set_count(pile.count);
  }
}

void write(v1::ObjectsRecord& out, const battle::Objects& objects) {
  write(*out.mutable_piles(), objects.piles);
  for (const battle::Trap& trap : objects.traps) {
    v1::TrapRecord& record = *out.add_traps();
    *record.mutable_cell() = to_proto(trap.cell);
    record.set_team(to_proto(trap.team));
    record.set_skill_id(trap.skill_id);
    record.set_force(trap.force);
    record.set_layer_id(to_proto(trap.layer));
  }
}

void write(v1::KnowledgeRecord& out, const battle::Knowledge& knowledge) {
  for (const battle::Memory& memory : knowledge) {
    v1::MemoryRecord& record = *out.add_memories();
    write(*record.mutable_piles(), memory.piles);
    record.set_ticks(memory.ticks);
  }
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
  out.set_deployment(identity.deployment);
  *out.mutable_post() = to_proto(identity.post.cell);
  out.set_post_facing(to_proto(identity.post.facing));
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

void write(v1::DutyRecord& out, const battle::Duty& duty) {
  if (duty.route) out.set_route(*duty.route);
  out.set_node(duty.node);
  out.set_backward(duty.backward);
  out.set_roused(duty.roused);
  out.mutable_last_picks()->Add(duty.last_picks.begin(), duty.last_picks.end());
  add_all(out.mutable_marks(), duty.marks);
  if (duty.set_off_from) *out.mutable_set_off_from() = to_proto(*duty.set_off_from);
  if (duty.heading) *out.mutable_heading() = to_proto(*duty.heading);
  add_all(out.mutable_obstacles(), duty.obstacles);
  out.set_fought_in(duty.fought_in);
  out.set_goes_in_at(duty.goes_in_at);
}

void write(v1::MindRecord& out, const battle::Mind& mind) {
  for (const battle::Record& record : mind.records) {
    v1::Record& held = *out.add_records() = to_proto(record);
    held.set_subject_id(to_proto(record.subject));
  }
  write(*out.mutable_duty(), mind.duty);
  out.set_spare_move(mind.spare_move);
  out.set_spare_action(mind.spare_action);
}

void write(v1::ExposureRecord& out, const battle::Exposure& exposure) {
  out.mutable_aliases()->Add(exposure.aliases.begin(), exposure.aliases.end());
  out.set_in_view(static_cast<std::uint32_t>(exposure.in_view.to_ulong()));
}

void write(v1::BattleRecord& out, const battle::Changes& changes,
           const std::optional<battle::Flow>& old_flow) {
  if (changes.flow) write(*out.mutable_flow(), *changes.flow, old_flow);
  if (changes.story) write(*out.mutable_story(), *changes.story);
  if (changes.supplies) write(*out.mutable_supplies(), *changes.supplies);
  if (changes.objects) write(*out.mutable_objects(), *changes.objects);
  if (changes.knowledge) write(*out.mutable_knowledge(), *changes.knowledge);
  for (const battle::UnitChange& change : changes.units) {
    v1::UnitRecord& unit = *out.add_units();
    unit.set_id(to_proto(change.id));
    if (change.identity) write(*unit.mutable_identity(), *change.identity);
    if (change.ability) write(*unit.mutable_ability(), *change.ability);
    if (change.status) write(*unit.mutable_status(), *change.status);
    if (change.mind) write(*unit.mutable_mind(), *change.mind);
    if (change.exposure) write(*unit.mutable_exposure(), *change.exposure);
  }
}

}  // namespace

v1::BattleRecord to_record(const battle::State& state) {
  battle::Changes everything{.flow = state.flow,
                             .story = state.story,
                             .supplies = state.supplies,
                             .objects = state.objects,
                             .knowledge = state.knowledge};
  for (const battle::Unit& unit : state.units) {
    everything.units.push_back(
        {unit.id, unit.identity, unit.ability, unit.status, unit.mind, unit.exposure});
  }
  v1::BattleRecord out;
  write(*out.mutable_origin(), state.origin);
  write(out, everything, std::nullopt);
  return out;
}

void put_step(v1::JournalEntry& entry, const battle::Command& command, const battle::Step& step) {
  if (std::holds_alternative<battle::Tick>(command.order)) {
    entry.set_tick(true);
  } else if (std::holds_alternative<battle::Draw>(command.order)) {
    entry.set_draw(true);
  } else {
    entry.set_seat(number_of(command.seat));
    entry.mutable_command()->set_decision(command.decision);
    put_order(*entry.mutable_command()->mutable_battle(), command.order);
  }
  if (command.duty) write(*entry.mutable_duty(), *command.duty);
  write(*entry.mutable_changes(), step.after, step.before.flow);
}

v1::JournalEntry to_entry(const battle::Command& command, const battle::Step& step) {
  v1::JournalEntry entry;
  put_step(entry, command, step);
  return entry;
}

v1::Telling& telling_of(v1::JournalEntry& entry, const v1::Diff& diff) {
  const auto same = [](const v1::Cue& one, const v1::Cue& other) {
    return one.SerializeAsString() == other.SerializeAsString();
  };
  for (v1::Telling& telling : *entry.mutable_tellings()) {
    const auto& told = telling.cues();
    if (std::equal(told.begin(), told.end(), diff.cues().begin(), diff.cues().end(), same)) {
      return telling;
    }
  }
  v1::Telling& telling = *entry.add_tellings();
  *telling.mutable_cues() = diff.cues();
  return telling;
}

}  // namespace guandu::codec

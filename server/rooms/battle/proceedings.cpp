#include "server/rooms/battle/proceedings.hpp"

#include <utility>

#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_view.hpp"
#include "proto/codec/cues.hpp"
#include "proto/codec/values.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/table/bookkeeping.hpp"
#include "server/rooms/table/deadlines.hpp"
#include "server/rooms/table/table_view.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/turns/seats.hpp"

namespace guandu::server {

Proceedings::Proceedings(const storage::StoredBattle& stored, std::shared_ptr<const Pack> pack,
                         const ServiceClock& clock, Outlets outlets)
    : clock_(clock),
      outlets_(std::move(outlets)),
      state_(codec::from_record(stored.record, std::move(pack))),
      origin_(stored.record.origin().SerializeAsString()),
      seating_(stored.record.seating()),
      table_(stored.record.table()),
      summary_(stored.record.summary()),
      entries_(stored.entries),
      bots_at_ms_(stored.record.origin().bots_at_ms()),
      title_(stored.record.origin().title()),
      playtest_(stored.record.origin().playtest()) {
  const auto& versions = stored.record.versions();
  if (versions.size() != battle_view_count) throw std::runtime_error("its versions are missing");
  std::copy(versions.begin(), versions.end(), versions_.begin());
  if (!is_skirmish()) return;
  if (table_.wound_for_size() != 2 || table_.missed_turns_size() != 2) {
    throw std::runtime_error("its clocks are missing");
  }
  for (ViewIndex index = 0; index < battle_view_count; ++index) {
    tables_sent_.at(index) = table_shown(table(), seating_, view(index)).SerializeAsString();
  }
}

battle::View Proceedings::view(ViewIndex view) const {
  return {state(), view == onlookers_view ? std::nullopt : std::optional(both_teams.at(view))};
}

v1::Seating Proceedings::shown_seating() const {
  return is_skirmish() ? with_free_seats(seating_, skirmish_seats(table().settings())) : seating_;
}

v1::BattleView Proceedings::snapshot(ViewIndex view) const {
  v1::BattleView battle = codec::snapshot_of(this->view(view));
  *battle.mutable_seating() = shown_seating();
  battle.mutable_info()->set_bots_at_ms(bots_at_ms_);
  battle.mutable_info()->set_playtest(playtest_);
  if (playtest_ && !state().scenario->skirmish) {
    for (const auto& [wanted, line] : state().scenario->briefing.lines) {
      if (flags_match(wanted, state().origin.flags)) {
        *battle.mutable_info()->add_briefing() = codec::to_proto(line);
      }
    }
  }
  if (!title_.empty()) battle.mutable_info()->set_name(title_);
  if (is_skirmish()) *battle.mutable_table() = table_shown(table(), seating_, this->view(view));
  return battle;
}

storage::StoredBattle Proceedings::stored() const {
  storage::StoredBattle battle{codec::to_record(state()), entries_};
  v1::BattleRecord& record = battle.record;
  record.mutable_origin()->ParseFromString(origin_);
  record.mutable_origin()->set_bots_at_ms(bots_at_ms_);
  storage::forget_names(*record.mutable_seating() = seating_);
  if (is_skirmish()) *record.mutable_table() = table_;
  *record.mutable_summary() = summary_;
  record.mutable_versions()->Add(versions_.begin(), versions_.end());
  return battle;
}

v1::Seating& Proceedings::edit_seating() {
  seating_edited_ = true;
  return seating_;
}

v1::TableRecord& Proceedings::edit_record() {
  table_edited_ = true;
  return table_;
}

Verdict Proceedings::play(const battle::Command& command) {
  const auto step = battle::play(state_.get(), command);
  if (!step) return step.error();
  if (is_skirmish() && step->before.flow) follow_play(*this, step->before.flow->stage);
  storage::Scratch scratch;
  auto& entry = scratch.make<v1::JournalEntry>();
  codec::put_step(entry, command, *step);
  conclude(entry, &*step, scratch);
  return allowed;
}

Verdict Proceedings::play_for(SeatId seat, battle::Order order) {
  return play({seat, state().flow.decision_of(team_of(seat)), std::move(order)});
}

void Proceedings::note(v1::JournalEntry cause) {
  storage::Scratch scratch;
  conclude(cause, nullptr, scratch);
}

void Proceedings::put_off_bots(Milliseconds by) {
  bots_at_ms_ += by.count();
  for (std::uint32_t& version : versions_) ++version;
  v1::JournalEntry entry;
  entry.mutable_changes()->mutable_origin()->set_bots_at_ms(bots_at_ms_);
  note(std::move(entry));
}

void Proceedings::add_room_parts(ViewIndex view, v1::Diff& diff) {
  if (seating_edited_) *diff.mutable_battle()->mutable_seating() = shown_seating();
  if (!is_skirmish() || (!seating_edited_ && !table_edited_)) return;
  v1::Table shown = table_shown(table(), seating_, this->view(view));
  std::string bytes = shown.SerializeAsString();
  if (bytes == tables_sent_.at(view)) return;
  tables_sent_.at(view) = std::move(bytes);
  *diff.mutable_battle()->mutable_table() = std::move(shown);
}

void Proceedings::summarise(v1::BattleRecord& changes) {
  const auto awaited = static_cast<std::uint32_t>(battle::all_awaited_seats(state()).to_ulong());
  std::int64_t deadline = next_deadline(table());
  if (is_siege() && stage() != battle::Stage::finished) {
    // Once it is left to bots it is overdue, so that a restart loads it for them to finish.
    deadline = first_person(seating_) == nullptr ? 1 : bots_at_ms_;
  }
  if (awaited == summary_.awaited_seats() && deadline == summary_.wake_at_ms()) return;
  summary_.set_awaited_seats(awaited);
  summary_.set_wake_at_ms(deadline);
  summary_.set_set_at_ms(deadline == 0 ? 0 : now());
  *changes.mutable_summary() = summary_;
}

// Views that witness the same share one encoding of the cues.
void Proceedings::tell_views(v1::JournalEntry& entry, const battle::Step* step,
                             v1::ServerMessage& message) {
  v1::Diff& diff = *message.mutable_diff();
  v1::Telling* telling = nullptr;
  for (ViewIndex index = 0; index < battle_view_count; ++index) {
    const battle::View seen = view(index);
    if (step != nullptr &&
        (index == 0 || !codec::have_the_same_cues(
                           state(), *step, battle::all_vantages.at(index - 1), seen.vantage()))) {
      diff.clear_cues();
      codec::put_cues(diff, seen, *step);
      telling = diff.cues().empty() ? nullptr : &codec::telling_of(entry, diff);
    }
    if (telling != nullptr) telling->set_views(telling->views() | 1U << index);

    diff.mutable_battle()->Clear();
    // With cues the version rises whatever the patch, which nobody may need.
    if (step != nullptr && (telling == nullptr || outlets_.is_watched(index))) {
      codec::put_patch(*diff.mutable_battle(), seen, *step);
    }
    add_room_parts(index, diff);
    if (codec::is_silent(diff)) continue;
    diff.set_version(++versions_.at(index));
    outlets_.diff(index, message);
  }
}

void Proceedings::conclude(v1::JournalEntry& entry, const battle::Step* step,
                           storage::Scratch& scratch) {
  tell_views(entry, step, scratch.make<v1::ServerMessage>());
  v1::BattleRecord& changes = *entry.mutable_changes();
  if (std::exchange(seating_edited_, false)) *changes.mutable_seating() = seating_;
  if (std::exchange(table_edited_, false)) *changes.mutable_table() = table_;
  summarise(changes);
  changes.mutable_versions()->Add(versions_.begin(), versions_.end());
  entry.set_number(++entries_);
  outlets_.entry(entry);
}

}  // namespace guandu::server

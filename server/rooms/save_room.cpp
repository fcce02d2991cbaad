#include "server/rooms/save_room.hpp"

#include <fmt/format.h>

#include <utility>

#include "proto/codec/army_records.hpp"
#include "proto/codec/parts.hpp"
#include "proto/codec/save_view.hpp"
#include "proto/codec/world_view.hpp"
#include "server/rooms/camp_orders.hpp"
#include "server/rooms/difficulty.hpp"
#include "server/rooms/openings.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/stored_saves.hpp"
#include "server/runtime/news.hpp"
#include "server/runtime/text.hpp"
#include "shared/campaign/calendar.hpp"
#include "shared/campaign/repin.hpp"
#include "shared/campaign/story.hpp"

namespace guandu::server {

SaveRoom::SaveRoom(const Lodging& lodging, const storage::StoredRoom& room,
                   const storage::StoredSave& stored, std::shared_ptr<const Pack> pack)
    : Room(lodging, room, stored.receipts),
      pack_(std::move(pack)),
      row_(stored.row),
      progress_(progress_in(stored, *pack_)),
      seating_(stored.seating),
      history_(stored.history),
      granted_items_(campaign::items_granted_by(stored.events)),
      view_(describe()) {
  const campaign::Progress as_stored = progress_;
  campaign::reconcile(progress_, *pack_);
  if (progress_ != as_stored) announce();
}

v1::SaveView SaveRoom::describe() const {
  v1::SaveView view = codec::describe_save(progress_, *pack_);
  v1::SaveInfo& info = *view.mutable_info();
  info.set_name(row_.name);
  info.set_invitation(invitation());
  info.set_imported(row_.imported);
  info.set_purse_locked(row_.purse_locked);
  info.set_difficulty(row_.difficulty);
  info.set_content_note(row_.content_note);
  v1::SaveStatus& status = *view.mutable_status();
  if (!row_.battle_id.empty()) status.set_stage(v1::SAVE_STAGE_BATTLE);
  status.set_battle_id(row_.battle_id);
  status.set_decision(row_.decision);
  status.set_calendar_error(row_.calendar_error);
  *view.mutable_seating() = with_free_seats(seating_, party_seats);
  return view;
}

v1::Snapshot SaveRoom::snapshot(ViewIndex) const {
  v1::Snapshot snapshot;
  snapshot.set_version(row_.version);
  v1::SaveView& view = *snapshot.mutable_save() = view_;
  for (std::size_t index = 0; index < history_.size(); ++index) {
    *view.add_history() = codec::describe_notice(index + 1, history_[index]);
  }
  return snapshot;
}

void SaveRoom::announce(const std::vector<world::Notice>& notices) {
  v1::Diff diff;
  const v1::SaveView before = std::exchange(view_, describe());
  v1::SaveView& patch = *diff.mutable_save() = codec::changed_parts(before, view_);
  for (const world::Notice& notice : notices) {
    history_.push_back(notice);
    *patch.add_history() = codec::describe_notice(history_.size(), notice);
  }
  changed();
  if (patch.ByteSizeLong() == 0) return;
  diff.set_version(++row_.version);
  publish(0, std::move(diff));
}

MaybeError SaveRoom::execute(const Viewer& sender, const v1::Command& command) {
  if (command.has_take_seat() || command.has_leave_seat())
    return change_seat(sender.account, command);
  const auto seat = seat_of(seating_, sender.account.id());
  if (!seat) return error_for(Refusal::not_seated);
  if (MaybeError error = check_say(command.save(), is_host(seating_, *seat), row_.purse_locked)) {
    return error;
  }
  if (MaybeError error = obey(command.save(), command.decision())) return error;
  announce();
  return std::nullopt;
}

MaybeError SaveRoom::change_seat(const v1::Account& account, const v1::Command& command) {
  MaybeError error = command.has_take_seat()
                         ? take_seat(seating_, party_seats, account, command.take_seat())
                         : leave_seat(seating_, account);
  if (error) return error;
  spread_news(news::games_of(account.id()));
  announce_party();
  return std::nullopt;
}

void SaveRoom::rename_seat(SeatId seat, const v1::Account& account) {
  *find_seat(seating_, seat)->mutable_account() = account;
  announce();
}

void SaveRoom::announce_party() {
  unwritten_.seating = seating_;
  if (!row_.battle_id.empty()) {
    v1::Letter letter;
    *letter.mutable_party() = seating_;
    post_letter(row_.battle_id, std::move(letter));
  }
  announce();
}

MaybeError SaveRoom::obey(const v1::SaveCommand& command, std::uint32_t decision) {
  if (command.has_lock_purse()) {
    row_.purse_locked = command.lock_purse().locked();
    return std::nullopt;
  }
  if (command.has_rename()) {
    auto name = checked_name(command.rename().name(), longest_save_name);
    if (!name) return name.error();
    row_.name = std::move(*name);
    return std::nullopt;
  }
  // The battle has a copy of the inventory and the roster, which its victory brings back.
  if (!row_.battle_id.empty()) return error_for(Refusal::battle_in_progress);
  if (command.has_set_difficulty()) {
    const auto difficulty = checked_difficulty(command.set_difficulty().difficulty());
    if (!difficulty) return difficulty.error();
    row_.difficulty = *difficulty;
    return std::nullopt;
  }
  if (decision != row_.decision) return codec::to_proto(Rejection::late_decision);
  if (command.has_start_battle()) return start_battle(command.start_battle().scenario_id());
  if (MaybeError error = carry_out_in_camp(command, progress_, *pack_)) return error;
  if (command.has_choose()) ++row_.decision;
  return std::nullopt;
}

MaybeError SaveRoom::start_battle(const std::string& scenario_id) {
  auto setup = campaign::set_out(progress_, scenario_id, services().entropy.battle_seed());
  if (!setup) return codec::to_proto(setup.error());
  setup->party = seats_on(seating_, Team::player);
  v1::Seating seating = seating_;
  seat_computer(seating, first_seat_of(Team::enemy), row_.difficulty);

  storage::NewBattle battle = new_battle(services().entropy.new_id(), pack_, *setup, seating);
  battle.opening.mutable_origin()->set_save_id(lease().room_id);
  battle.opening.mutable_origin()->set_replay(contains(progress_.completed_scenarios, scenario_id));
  row_.battle_id = battle.id;
  ++row_.decision;
  unwritten_.opened.push_back(std::move(battle));
  for (const v1::Seat& seat : seating_.taken()) spread_news(news::games_of(seat.account().id()));
  return std::nullopt;
}

void SaveRoom::store_receipt(const v1::Receipt& receipt) { unwritten_.receipts.push_back(receipt); }

void SaveRoom::answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) {
  const std::uint32_t request_id = query.request_id();
  const auto refuse = [&](Refusal why) {
    Audience::tell(*asker, frame_of(error_for(why), request_id));
  };
  if (!query.has_export_save()) {
    refuse(Refusal::unknown_message);
  } else if (!seat_of(seating_, asker->account.id())) {
    refuse(Refusal::not_seated);
  } else if (auto ticket = services().bulk_jobs.try_enter()) {
    export_save(services(), lease().room_id, pack_, std::move(ticket),
                once_stored([asker, request_id](std::string file) {
                  v1::ServerMessage reply;
                  reply.mutable_exported()->set_json(std::move(file));
                  Audience::tell(*asker, frame_of(std::move(reply), request_id));
                }));
  } else {
    refuse(Refusal::rate_limited);
  }
}

void SaveRoom::receive(const v1::Letter& letter) {
  if (const auto seat = seat_of(seating_, letter.deleted_account_id())) {
    vacate(seating_, *seat);
    announce_party();
  }
  if (!letter.has_battle_result() || letter.battle_result().battle_id() != row_.battle_id) return;
  campaign::take_result(progress_, *pack_, codec::from_record(letter.battle_result()),
                        static_cast<int>(history_.size()));
  row_.battle_id.clear();
  ++row_.decision;
  announce();
}

void SaveRoom::proceed() {
  if (!row_.battle_id.empty()) return;
  follow_content();
  // The rows are read anew for each month, once the month before is on disk.
  const bool month_due = campaign::stage_of(progress_) == campaign::Stage::calendar;
  if (!month_due || calendar_stopped_ || reading_events_ || !all_written()) return;
  if (has_interventions()) return;
  reading_events_ = true;
  services().stores.saves.read_events(
      lease().room_id, once_stored([this](const std::vector<EventRow>& rows) { pass_time(rows); }));
}

void SaveRoom::follow_content() {
  const std::shared_ptr<const Pack> newest = services().library.current();
  std::string note;
  if (newest->hash != row_.pack_hash) {
    const std::vector<std::string> obstacles =
        campaign::obstacles_to(*newest, progress_, granted_items_);
    if (obstacles.empty()) {
      pack_ = newest;
      row_.pack_hash = newest->hash;
      row_.content_note.clear();
      // Prices may have changed under a purchase that is on its way.
      ++row_.decision;
      campaign::reconcile(progress_, *pack_);
      announce();
      return;
    }
    note =
        fmt::format("This save keeps its older content, because in the server's newer content {}.",
                    fmt::join(obstacles, ", and "));
  }
  if (std::exchange(row_.content_note, note) != note) announce();
}

void SaveRoom::pass_time(const std::vector<EventRow>& rows) {
  reading_events_ = false;
  auto passage = campaign::pass_time({progress_, world::EventTable(rows)}, *pack_);
  if (!passage || !chronicle_has_room(history_, passage->ledger.notices)) {
    calendar_stopped_ = true;
    stop_calendar(row_, id(),
                  passage ? "the chronicle has reached its limit of 2 MiB" : passage.error());
    announce();
    return;
  }
  progress_ = std::move(passage->progress);
  granted_items_ = campaign::items_granted_by(passage->events.rows());
  row_.calendar_error.clear();
  unwritten_.world = pack::write_world(progress_.world);
  unwritten_.ledger = std::move(passage->ledger);
  announce(unwritten_.ledger.notices);
}

void SaveRoom::write(storage::Mail mail, storage::Done<storage::Committed> done) {
  row_.months_due = campaign::stage_of(progress_) == campaign::Stage::calendar;
  row_.progress = pack::write_progress(progress_);
  unwritten_.row = row_;
  services().stores.saves.update(lease(), std::exchange(unwritten_, {}), std::move(mail),
                                 std::move(done));
}

}  // namespace guandu::server

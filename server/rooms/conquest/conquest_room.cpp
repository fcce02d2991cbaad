#include "server/rooms/conquest/conquest_room.hpp"

#include <utility>

#include "proto/codec/conquest_records.hpp"
#include "proto/codec/world_view.hpp"
#include "server/rooms/conquest/desks.hpp"
#include "server/rooms/seating.hpp"
#include "server/rooms/stored_saves.hpp"
#include "server/runtime/news.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::server {
namespace {

Realm realm_in(const storage::StoredSave& stored, std::shared_ptr<const Pack> pack) {
  const v1::ConquestRecord& record = stored.row.conquest.value();
  Realm realm{std::move(pack), world_in(stored.world, codec::calendar_of(record)), record,
              stored.seating};
  const bool desks_agree =
      record.desks_size() == stored.seating.taken_size() &&
      std::ranges::all_of(stored.seating.taken(), [&](const v1::Seat& seat) {
        const v1::DeskRecord* desk = realm.desk_at(static_cast<SeatId>(seat.number()));
        return desk != nullptr &&
               (desk->desk().nation_id() == 0 ||
                realm.world.find(static_cast<NationId>(desk->desk().nation_id())));
      });
  if (!desks_agree || record.versions_size() != conquest_view_count ||
      record.results_size() != std::ranges::count_if(record.clashes().open(), &v1::Clash::ended)) {
    throw std::runtime_error("its record does not agree with its seats and its world");
  }
  return realm;
}

}  // namespace

ConquestRoom::ConquestRoom(const Lodging& lodging, const storage::StoredRoom& room,
                           const storage::StoredSave& stored, std::shared_ptr<const Pack> pack)
    : Room(lodging, room, stored.receipts),
      realm_(realm_in(stored, std::move(pack))),
      row_(stored.row),
      views_(realm_, stored, room.invitation) {}

ViewIndex ConquestRoom::view_for(const v1::Account& account) const {
  const auto seat = seat_of(seating(), account.id());
  return seat ? number_of(*seat) : conquest_seat_count;
}

std::uint32_t ConquestRoom::version_of(ViewIndex view) const {
  return realm_.record.versions(static_cast<int>(view));
}

v1::Snapshot ConquestRoom::snapshot(ViewIndex view) const {
  v1::Snapshot snapshot;
  snapshot.set_version(version_of(view));
  *snapshot.mutable_conquest() = views_.snapshot(view);
  return snapshot;
}

void ConquestRoom::announce(const world::Ledger* month) {
  const Milliseconds time = services().clock.now();
  if (keep_month_timer(realm_, time)) unwritten_.service_time = time;
  views_.update(realm_, row_, month, [this](ViewIndex view, const v1::ConquestView& patch) {
    const std::uint32_t version = version_of(view) + 1;
    realm_.record.set_versions(static_cast<int>(view), version);
    if (!is_watched(view)) return;
    v1::Diff diff;
    diff.set_version(version);
    *diff.mutable_conquest() = patch;
    const std::string frame =
        frame_of(message_of(&v1::ServerMessage::mutable_diff, std::move(diff)));
    for (const auto& viewer : viewers()) {
      // Whoever has just changed seats gets a snapshot of the new view instead.
      if (viewer->view == view && view_for(viewer->account) == view) Audience::tell(*viewer, frame);
    }
  });
  const std::uint32_t awaited = realm_.awaited_seats();
  if (std::exchange(row_.awaited_seats, awaited) != awaited || month != nullptr ||
      !unwritten_.opened.empty()) {
    for (const v1::Seat& seat : seating().taken()) spread_news(news::games_of(seat.account().id()));
  }
  changed();
}

MaybeError ConquestRoom::execute(const Viewer& sender, const v1::Command& command) {
  const v1::Seating before = seating();
  if (MaybeError error = obey(realm_, sender.account, command)) return error;
  if (!command.has_conquest()) {
    store_seating();
    spread_news(news::games_of(sender.account.id()));
    for (const v1::Seat& seat : before.taken()) spread_news(news::games_of(seat.account().id()));
  }
  announce();
  return std::nullopt;
}

void ConquestRoom::store_seating() {
  unwritten_.seating = seating();
  v1::Letter letter;
  *letter.mutable_party() = seating();
  for (const v1::Clash& clash : realm_.record.clashes().open()) {
    if (!clash.ended()) post_letter(clash.battle_id(), letter);
  }
}

void ConquestRoom::answer(const std::shared_ptr<Viewer>& asker, const v1::ClientMessage& query) {
  const auto reply = [asker, request_id = query.request_id()](auto message) {
    Audience::tell(*asker, frame_of(std::move(message), request_id));
  };
  if (query.has_chronicle()) {
    services().stores.saves.read_history(
        id(), query.chronicle().before_id(), once_stored([reply](const storage::HistoryPage& page) {
          v1::Chronicle chronicle;
          for (const world::Notice& notice : page.notices) {
            *chronicle.add_entries() =
                codec::describe_notice(page.skipped + chronicle.entries_size() + 1, notice);
          }
          reply(message_of(&v1::ServerMessage::mutable_chronicle, std::move(chronicle)));
        }));
  } else if (!query.has_offers()) {
    reply(error_for(Refusal::unknown_message));
  } else if (auto offers = offers_for(realm_, asker->account, query.offers())) {
    reply(message_of(&v1::ServerMessage::mutable_offers, std::move(*offers)));
  } else {
    reply(offers.error());
  }
}

void ConquestRoom::rename_seat(SeatId seat, const v1::Account& account) {
  *find_seat(realm_.seating, seat)->mutable_account() = account;
  announce();
}

void ConquestRoom::receive(const v1::Letter& letter) {
  if (letter.has_siege_result()) take_siege_result(realm_, letter.siege_result());
  if (const auto seat = seat_of(seating(), letter.deleted_account_id())) {
    give_up_seat(realm_, *seat);
    store_seating();
  }
  announce();
}

void ConquestRoom::put_off_deadlines(Milliseconds by) {
  if (realm_.record.turns_at_ms() == 0) return;
  realm_.record.set_turns_at_ms(realm_.record.turns_at_ms() + by.count());
  announce();
}

void ConquestRoom::proceed() {
  // A rollback leaves the timer stopped.
  if (const Milliseconds time = services().clock.now(); keep_month_timer(realm_, time)) {
    unwritten_.service_time = time;
    announce();
  }
  if (orders_are_due(realm_, services().clock.now())) {
    unwritten_.opened = lock_orders(realm_, id(), services());
    announce();
  }
  const std::int64_t deadline = realm_.record.turns_at_ms();
  wake_at(deadline == 0 ? std::nullopt : std::optional(Milliseconds(deadline)));
  // The rows are read anew for each month, once the stage before is on disk.
  if (!month_is_due(realm_) || calendar_stopped_ || playing_month_ || !all_written()) return;
  if (has_interventions()) return;
  playing_month_ = true;
  services().stores.saves.read_events(
      id(), once_stored([this](std::vector<EventRow> rows) { play_month(std::move(rows)); }));
}

void ConquestRoom::play_month(std::vector<EventRow> rows) {
  using Played = Result<PlayedMonth, std::string>;
  services().workers.post(
      [realm = realm_, rows = std::move(rows),
       done = later([this](Played played) { take_month(std::move(played)); })]() mutable {
        try {
          done(play_locked_month(realm, rows));
        } catch (const std::exception& error) {
          done(Played(std::string(error.what())));
        }
      });
}

void ConquestRoom::take_month(Result<PlayedMonth, std::string> played) {
  playing_month_ = false;
  if (!played) {
    calendar_stopped_ = true;
    stop_calendar(row_, id(), played.error());
    announce();
    return;
  }
  row_.calendar_error.clear();
  begin_next_month(realm_, *played);
  unwritten_.world = pack::write_world(realm_.world);
  unwritten_.ledger = std::move(played->draft.ledger);
  announce(&unwritten_.ledger);
}

void ConquestRoom::write(storage::Mail mail, storage::Done<storage::Committed> done) {
  row_.months_due = month_is_due(realm_);
  row_.decision = realm_.decision();
  unwritten_.row = row_;
  unwritten_.row.conquest = realm_.record;
  services().stores.saves.update(lease(), std::exchange(unwritten_, {}), std::move(mail),
                                 std::move(done));
}

}  // namespace guandu::server

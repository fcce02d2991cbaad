#include "storage/account_rows.hpp"
#include "storage/chat_rows.hpp"
#include "storage/ownership.hpp"
#include "storage/room_rows.hpp"
#include "storage/save_rows.hpp"
#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

StoredRoom read_room(Transaction& in, const std::string& room_id, const Title& title) {
  StoredRoom room{.lease = {room_id, title.epoch},
                  .inbox = read_inbox(in.database, room_id),
                  .chat = read_chat(in.database, room_id)};
  if (title.unserved_since) room.unserved_since = std::chrono::milliseconds(*title.unserved_since);
  std::string inviter = room_id;
  if (auto hash = in.database.find_text("SELECT pack_hash FROM battle WHERE id = ?", room_id)) {
    StoredBattle battle = in.journal.load(room_id);
    if (!battle.record.origin().save_id().empty()) inviter = battle.record.origin().save_id();
    look_up_names(in.database, *battle.record.mutable_seating());
    room.pack_hash = std::move(*hash);
    room.game = std::move(battle);
  } else {
    StoredSave save = read_save(in.database, room_id);
    room.pack_hash = save.row.pack_hash;
    room.game = std::move(save);
  }
  room.invitation =
      in.database.find_text("SELECT code FROM invitation WHERE room_id = ?", inviter).value_or("");
  return room;
}

}  // namespace

void RoomStore::claim(std::string room_id, Claiming how, Done<Claim> done) const {
  writer.submit(std::move(done), [id = std::move(room_id), how](Transaction& in) {
    const std::optional<Title> title = take_title(in, id, how);
    return title ? Claim{.room = read_room(in, id, *title)}
                 : Claim{.route = route_to(in.database, id)};
  });
}

void RoomStore::confirm(Lease lease, Done<Committed> done) const {
  writer.submit(std::move(lease), std::move(done),
                [](Transaction&, const std::string&) { return Committed{}; });
}

void RoomStore::release(Lease lease, Done<Committed> done) const {
  writer.submit(std::move(lease), std::move(done), [](Transaction& in, const std::string& id) {
    in.database.run("UPDATE room SET node_id = NULL WHERE id = ?", id);
    return Committed{};
  });
}

void RoomStore::read_inbox(Lease lease, Done<std::vector<IncomingLetter>> done) const {
  writer.submit(std::move(lease), std::move(done), [](Transaction& in, const std::string& id) {
    return storage::read_inbox(in.database, id);
  });
}

void RoomStore::list_unsettled(Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [](Transaction& in) {
    return own_share_of(in.database,
                        in.database.list_texts("SELECT room_id FROM outbox UNION SELECT id FROM "
                                               "save WHERE months_due AND calendar_error = ''"));
  });
}

// Among nodes, each of them has an owner or is listed by `keep_time`.
void RoomStore::list_attended(Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [](Transaction& in) {
    return in.database.node ? std::vector<std::string>()
                            : in.database.list_texts("SELECT id FROM battle WHERE attended");
  });
}

// A deadline that is still in the journal's tail has no `wake_at` yet. An idle server writes
// nothing.
void RoomStore::keep_time(std::chrono::milliseconds now,
                          Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [now](Transaction& in) {
    Database& database = in.database;
    std::vector<std::string> due = database.list_texts(
        "SELECT id FROM battle WHERE wake_at <= ?1 "
        "UNION ALL SELECT id FROM save WHERE wake_at <= ?1 "
        "/*pg UNION ALL SELECT id FROM room WHERE unserved_since IS NOT NULL*/",
        now.count());
    if (database.node) return own_share_of(database, std::move(due));
    if (in.journal.is_ahead_of_summaries() ||
        database.find_integer(
            "SELECT 1 WHERE EXISTS (SELECT 1 FROM battle WHERE wake_at IS NOT NULL) "
            "OR EXISTS (SELECT 1 FROM save WHERE wake_at IS NOT NULL)")) {
      advance_service_clock(database, now.count());
    }
    return due;
  });
}

void RoomStore::find_invitation(std::string invitation,
                                Done<std::optional<v1::RoomFound>> done) const {
  writer.submit(std::move(done), [code = std::move(invitation)](Transaction& in) {
    return find_invited(in.database, code);
  });
}

}  // namespace guandu::storage

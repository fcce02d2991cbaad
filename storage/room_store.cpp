#include "storage/account_rows.hpp"
#include "storage/chat_rows.hpp"
#include "storage/room_rows.hpp"
#include "storage/save_rows.hpp"
#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

std::optional<StoredRoom> claim_room(Transaction& in, const std::string& room_id) {
  const auto epoch = in.database.find_integer(
      "UPDATE room SET epoch = epoch + 1 WHERE id = ? RETURNING epoch", room_id);
  if (!epoch) return std::nullopt;

  StoredRoom room{.lease = {room_id, *epoch},
                  .inbox = read_inbox(in.database, room_id),
                  .chat = read_chat(in.database, room_id)};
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

void RoomStore::claim(std::string room_id, Done<std::optional<StoredRoom>> done) const {
  writer.submit(std::move(done),
                [id = std::move(room_id)](Transaction& in) { return claim_room(in, id); });
}

void RoomStore::read_inbox(std::string room_id, Done<std::vector<IncomingLetter>> done) const {
  writer.submit(std::move(done), [id = std::move(room_id)](Transaction& in) {
    return storage::read_inbox(in.database, id);
  });
}

void RoomStore::list_unsettled(Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [](Transaction& in) {
    return in.database.list_texts(
        "SELECT room_id FROM outbox "
        "UNION SELECT id FROM save WHERE months_due AND calendar_error = ''");
  });
}

void RoomStore::list_attended(Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [](Transaction& in) {
    return in.database.list_texts("SELECT id FROM battle WHERE attended");
  });
}

// A deadline that is still in the journal's tail has no `wake_at` yet. An idle server writes
// nothing.
void RoomStore::keep_time(std::chrono::milliseconds now,
                          Done<std::vector<std::string>> done) const {
  writer.submit(std::move(done), [now](Transaction& in) {
    if (in.journal.has_unfolded_entries() ||
        in.database.find_integer(
            "SELECT 1 WHERE EXISTS (SELECT 1 FROM battle WHERE wake_at IS NOT NULL) "
            "OR EXISTS (SELECT 1 FROM save WHERE wake_at IS NOT NULL)")) {
      advance_service_clock(in.database, now.count());
    }
    return in.database.list_texts(
        "SELECT id FROM battle WHERE wake_at <= ?1 UNION ALL SELECT id FROM save WHERE wake_at <= "
        "?1",
        now.count());
  });
}

void RoomStore::find_invitation(std::string invitation,
                                Done<std::optional<v1::RoomFound>> done) const {
  writer.submit(std::move(done), [code = std::move(invitation)](Transaction& in) {
    return find_invited(in.database, code);
  });
}

}  // namespace guandu::storage

#include "storage/room_rows.hpp"
#include "storage/save_rows.hpp"
#include "storage/stores.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

constexpr int games_listed = 200;

std::optional<StoredRoom> claim_room(Transaction& in, const std::string& room_id) {
  const auto epoch = in.database.find_integer(
      "UPDATE room SET epoch = epoch + 1 WHERE id = ? RETURNING epoch", room_id);
  if (!epoch) return std::nullopt;

  StoredRoom room{.lease = {room_id, *epoch}, .inbox = read_inbox(in.database, room_id)};
  std::string inviter = room_id;
  if (auto hash = in.database.find_text("SELECT pack_hash FROM battle WHERE id = ?", room_id)) {
    StoredBattle battle = in.journal.load(room_id);
    if (!battle.record.origin().save_id().empty()) inviter = battle.record.origin().save_id();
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

v1::Game game_in(const Row& row) {
  v1::Game game;
  game.set_room_id(row.text(0));
  game.set_kind(row.as<bool>(1) ? v1::ROOM_KIND_SAVE : v1::ROOM_KIND_BATTLE);
  game.set_title(row.text(2));
  game.set_finished(row.as<bool>(3));
  if (game.kind() == v1::ROOM_KIND_SAVE) {
    game.mutable_date()->set_year(row.as<int>(4));
    game.mutable_date()->set_month(row.as<int>(5));
    game.set_imported(row.as<bool>(6));
  }
  return game;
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
    std::vector<std::string> ids;
    in.database.each(
        "SELECT room_id FROM outbox UNION SELECT id FROM save WHERE months_due AND calendar_error "
        "= ''",
        [&](const Row& row) { ids.push_back(row.text(0)); });
    return ids;
  });
}

// Saves come before skirmishes in what the limit keeps, since they are the longer loss.
void RoomStore::list_games(std::string account_id, Done<v1::Games> done) const {
  writer.submit(std::move(done), [id = std::move(account_id)](Transaction& in) {
    v1::Games games;
    in.database.each(
        "SELECT * FROM ("
        "  SELECT room.id, room.kind = 'save' AS is_save, coalesce(save.name, battle.title), "
        "    coalesce(battle.stage = 'finished', save.scenario_id IS NULL), year, month, imported, "
        "    room.rowid AS age "
        "  FROM seat JOIN room ON room.id = seat.room_id "
        "  LEFT JOIN save ON save.id = room.id LEFT JOIN battle ON battle.id = room.id "
        "  WHERE account_id = ? AND battle.save_id IS NULL ORDER BY is_save DESC, age DESC LIMIT ?"
        ") ORDER BY age DESC",
        [&](const Row& row) { *games.add_games() = game_in(row); }, id, games_listed);
    return games;
  });
}

void RoomStore::find_invitation(std::string invitation,
                                Done<std::optional<v1::RoomFound>> done) const {
  writer.submit(std::move(done), [code = std::move(invitation)](Transaction& in) {
    return find_invited(in.database, code);
  });
}

}  // namespace guandu::storage

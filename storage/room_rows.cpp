#include "storage/room_rows.hpp"

#include <google/protobuf/util/json_util.h>

namespace guandu::storage {

void check_lease(Database& database, const Lease& lease) {
  if (database.find_integer("SELECT epoch FROM room WHERE id = ?", lease.room_id) != lease.epoch) {
    throw SqlError("the room has another owner");
  }
}

std::optional<v1::RoomFound> find_founded(Database& database, const Founding& founding) {
  const auto invitation = database.find_text(
      "SELECT code FROM request JOIN invitation USING (room_id) "
      "WHERE account_id = ? AND request_key = ?",
      founding.account_id, founding.request_key);
  return invitation ? find_invited(database, *invitation) : std::nullopt;
}

v1::RoomFound record_founding(Database& database, const Founding& founding) {
  database.run("INSERT INTO request (account_id, request_key, room_id) VALUES (?, ?, ?)",
               founding.account_id, founding.request_key, founding.room_id);
  database.run("INSERT INTO invitation (code, room_id) VALUES (?, ?)", founding.invitation,
               founding.room_id);
  return find_invited(database, founding.invitation).value();
}

std::optional<v1::RoomFound> find_invited(Database& database, const std::string& invitation) {
  return database.find(
      "SELECT room_id, save.id IS NOT NULL, coalesce(save.name, battle.title) FROM invitation "
      "LEFT JOIN save ON save.id = room_id LEFT JOIN battle ON battle.id = room_id WHERE code = ?",
      [&](const Row& row) {
        v1::RoomFound room;
        room.set_room_id(row.text(0));
        room.set_kind(row.as<bool>(1) ? v1::ROOM_KIND_SAVE : v1::ROOM_KIND_BATTLE);
        room.set_title(row.text(2));
        room.set_invitation(invitation);
        return room;
      },
      invitation);
}

void write_seats(Database& database, const std::string& room_id, const v1::Seating& seating) {
  database.run("DELETE FROM seat WHERE room_id = ?", room_id);
  int arrival = 0;
  for (const v1::Seat& seat : seating.taken()) {
    if (seat.computer()) continue;
    database.run(
        "INSERT INTO seat (room_id, number, arrival, account_id, name) VALUES (?, ?, ?, ?, ?)",
        room_id, seat.number(), ++arrival, seat.account().id(), seat.account().name());
  }
}

void exchange_mail(Database& database, const Mail& mail) {
  for (const OutgoingLetter& sent : mail.sent) {
    std::string json;
    if (!google::protobuf::util::MessageToJsonString(sent.letter, &json).ok()) {
      throw SqlError("a letter cannot be written as JSON");
    }
    database.run("INSERT INTO outbox (room_id, letter) VALUES (?, ?)", sent.room_id, json);
  }
  for (const std::int64_t id : mail.consumed) database.run("DELETE FROM outbox WHERE id = ?", id);
}

std::vector<IncomingLetter> read_inbox(Database& database, const std::string& room_id) {
  std::vector<IncomingLetter> inbox;
  database.each(
      "SELECT id, letter FROM outbox WHERE room_id = ? ORDER BY id",
      [&](const Row& row) {
        inbox.push_back({row.integer(0)});
        if (!google::protobuf::util::JsonStringToMessage(row.text(1), &inbox.back().letter).ok()) {
          throw Damage("a letter to it cannot be parsed");
        }
      },
      room_id);
  return inbox;
}

std::string read_pack(Database& database, const std::string& hash) {
  auto content = database.find_text("SELECT content FROM pack WHERE hash = ?", hash);
  if (!content) throw Damage("its content pack is missing");
  return std::move(*content);
}

void insert_battle(Database& database, const NewBattle& battle) {
  const v1::OriginRecord& origin = battle.opening.origin();
  database.run("INSERT INTO room (id, kind) VALUES (?, 'battle')", battle.id);
  database.run(
      "INSERT INTO battle (id, save_id, scenario_id, title, pack_hash, opening, snapshot) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6)",
      battle.id, TextOrNull{origin.save_id()}, origin.scenario_id(), battle.title, battle.pack_hash,
      Blob{battle.opening.SerializeAsString()});
  write_seats(database, battle.id, battle.opening.seating());
}

}  // namespace guandu::storage

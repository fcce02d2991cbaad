#include "storage/room_rows.hpp"

#include <algorithm>

#include "storage/account_rows.hpp"
#include "storage/words.hpp"

namespace guandu::storage {
namespace {

void insert_invitation(Database& database, const std::string& code, const std::string& room_id) {
  database.run("INSERT INTO invitation (code, room_id) VALUES (?, ?)", code, room_id);
}

// Somebody is there whose leaving would start a period of grace.
bool is_attended(const v1::BattleRecord& record) {
  const v1::Table& table = record.table().shown();
  const v1::Stage stage = record.flow().stage();
  const bool has_grace = table.settings().grace_seconds() > 0 ||
                         (table.settings().listed() && stage == v1::STAGE_DEPLOYMENT);
  const auto people = std::ranges::count_if(record.seating().taken(),
                                            [](const v1::Seat& seat) { return !seat.computer(); });
  return has_grace && stage != v1::STAGE_FINISHED && people > table.absences_size();
}

}  // namespace

Founded found_once(Database& database, const Founding& founding,
                   const std::function<void()>& insert) {
  if (const auto invitation =
          database.find_text("SELECT code FROM request JOIN invitation USING (room_id) "
                             "WHERE account_id = ? AND request_key = ?",
                             founding.account_id, founding.request_key)) {
    return find_invited(database, *invitation);
  }
  if (!has_room_for_a_game(database, founding.account_id, founding.most_rooms)) return std::nullopt;
  insert();
  database.run("INSERT INTO request (account_id, request_key, room_id) VALUES (?, ?, ?)",
               founding.account_id, founding.request_key, founding.room_id);
  insert_invitation(database, founding.invitation, founding.room_id);
  return find_invited(database, founding.invitation);
}

std::optional<v1::RoomFound> find_invited(Database& database, const std::string& invitation) {
  return database.find(
      "SELECT room_id, kind, coalesce(save.name, battle.title) FROM invitation JOIN room ON "
      "room.id = room_id "
      "LEFT JOIN save ON save.id = room_id LEFT JOIN battle ON battle.id = room_id WHERE code = ?",
      [&](const Row& row) {
        v1::RoomFound room;
        room.set_room_id(row.text(0));
        room.set_kind(room_kind_named(row.text(1)));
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
    if (!seat.has_account()) continue;
    database.run("INSERT INTO seat (room_id, number, arrival, account_id) VALUES (?, ?, ?, ?)",
                 room_id, seat.number(), ++arrival, seat.account().id());
  }
}

void write_battle_seats(Database& database, const std::string& battle_id,
                        const v1::Seating& seating) {
  write_seats(database, battle_id, seating);
  database.run(
      "UPDATE battle SET free_seats = "
      "  2 * CAST(/*pg as_json*/(settings) ->> 'seats_per_side' AS INTEGER) - ? "
      "WHERE id = ? AND settings IS NOT NULL",
      seating.taken_size(), battle_id);
}

void advance_service_clock(Database& database, std::int64_t ms) {
  if (database.node) return;
  database.run("UPDATE service_clock SET ms = ?1 WHERE ms < ?1", ms);
}

void write_audit(Database& database, const AuditEntry& entry) {
  database.run("INSERT INTO audit (actor, action, subject, detail) VALUES (?, ?, ?, ?)",
               entry.actor, entry.action, entry.subject, entry.detail);
}

void exchange_mail(Database& database, const Mail& mail) {
  for (const AuditEntry& entry : mail.audit) write_audit(database, entry);
  for (const OutgoingLetter& sent : mail.sent) {
    database.run("INSERT INTO outbox (room_id, letter) VALUES (?, ?)", sent.room_id,
                 as_json(sent.letter));
  }
  for (const std::int64_t id : mail.consumed) database.run("DELETE FROM outbox WHERE id = ?", id);
}

void exchange_mail(Database& database, const std::string& room_id, const Mail& mail) {
  exchange_mail(database, mail);
  if (mail.resumed) database.run("UPDATE room SET unserved_since = NULL WHERE id = ?", room_id);
}

std::vector<IncomingLetter> read_inbox(Database& database, const std::string& room_id) {
  std::vector<IncomingLetter> inbox;
  database.each(
      "SELECT id, letter FROM outbox WHERE room_id = ? ORDER BY id",
      [&](const Row& row) {
        inbox.push_back({row.integer(0)});
        read_json(row.text(1), inbox.back().letter, "a letter to it");
      },
      room_id);
  return inbox;
}

void insert_pack(Database& database, const std::string& hash, const std::string& content) {
  database.run("INSERT INTO pack (hash, content) VALUES (?, ?) ON CONFLICT DO NOTHING", hash,
               content);
}

std::string read_pack(Database& database, const std::string& hash) {
  auto content = database.find_text("SELECT content FROM pack WHERE hash = ?", hash);
  if (!content) throw Damage("its content pack is missing");
  return std::move(*content);
}

void write_snapshot(Database& database, const std::string& battle_id,
                    const v1::BattleRecord& record, std::uint32_t entries) {
  const v1::FlowRecord& flow = record.flow();
  const std::string_view stage = name_of(flow.stage());
  if (stage.empty()) throw Damage("it has no stage");
  database.run(
      "UPDATE battle SET stage = ?, turn = ?, winner = ?, ending = ?, awaited_seats = ?, "
      "wake_at = nullif(?, 0), attended = ?, commands = ?, snapshot = ? WHERE id = ?",
      stage, flow.turn(), TextOrNull{name_of(flow.winner())},
      TextOrNull{name_of(record.table().shown().ending())}, record.summary().awaited_seats(),
      record.summary().wake_at_ms(), is_attended(record), entries, Blob{record.SerializeAsString()},
      battle_id);
}

void insert_battle(Database& database, const NewBattle& battle) {
  v1::BattleRecord opening = battle.opening;
  forget_names(*opening.mutable_seating());
  const v1::Table& table = opening.table().shown();
  const v1::SummaryRecord& summary = opening.summary();
  database.run("INSERT INTO room (id, kind) VALUES (?, 'battle')", battle.id);
  database.run(
      "INSERT INTO battle (id, save_id, scenario_id, title, pack_hash, settings, listed, rated, "
      "  awaited_seats, wake_at, opening, snapshot) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, nullif(?10, 0), ?11, ?11)",
      battle.id, TextOrNull{opening.origin().save_id()}, opening.origin().scenario_id(),
      battle.title, battle.pack_hash,
      TextOrNull{opening.has_table() ? as_json(table.settings()) : ""}, table.settings().listed(),
      table.rated(), summary.awaited_seats(), summary.wake_at_ms(),
      Blob{opening.SerializeAsString()});
  write_battle_seats(database, battle.id, opening.seating());
  if (summary.wake_at_ms() != 0) advance_service_clock(database, summary.set_at_ms());
  if (!battle.invitation.empty()) insert_invitation(database, battle.invitation, battle.id);
}

}  // namespace guandu::storage

#include "storage/save_rows.hpp"

#include <limits>
#include <utility>

#include "storage/account_rows.hpp"
#include "storage/calendar_rows.hpp"
#include "storage/checkpoint_rows.hpp"
#include "storage/ownership.hpp"
#include "storage/room_rows.hpp"
#include "storage/words.hpp"

namespace guandu::storage {
namespace {

void write_row(Database& database, const std::string& id, const SaveRow& row) {
  database.run(
      "INSERT INTO save (id, name, imported, purse_locked, pack_hash, content_note, months_due, "
      "  calendar_error, battle_id, decision, version, progress, awaited_seats, wake_at, "
      "  difficulty) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, nullif(?14, 0), ?15) "
      "ON CONFLICT (id) DO UPDATE SET name = ?2, purse_locked = ?4, pack_hash = ?5, "
      "  content_note = ?6, months_due = ?7, calendar_error = ?8, battle_id = ?9, decision = ?10, "
      "  version = ?11, progress = ?12, awaited_seats = ?13, wake_at = nullif(?14, 0), "
      "  difficulty = ?15, updated_at = datetime()",
      id, row.name, row.imported, row.purse_locked, row.pack_hash, row.content_note, row.months_due,
      row.calendar_error, TextOrNull{row.battle_id}, row.decision, row.version,
      row.conquest ? as_json(*row.conquest) : row.progress, row.awaited_seats,
      row.conquest ? row.conquest->turns_at_ms() : 0, name_of(row.difficulty));
}

SaveRow read_row(Database& database, const std::string& id) {
  auto save = database.find(
      "SELECT name, imported, purse_locked, pack_hash, content_note, months_due, calendar_error, "
      "  battle_id, decision, version, progress, awaited_seats, difficulty FROM save WHERE id = ?",
      [](const Row& row) {
        return SaveRow{.name = row.text(0),
                       .imported = row.as<bool>(1),
                       .purse_locked = row.as<bool>(2),
                       .difficulty = difficulty_named(row.text(12)),
                       .pack_hash = row.text(3),
                       .content_note = row.text(4),
                       .months_due = row.as<bool>(5),
                       .calendar_error = row.text(6),
                       .battle_id = row.text(7),
                       .decision = row.as<std::uint32_t>(8),
                       .version = row.as<std::uint32_t>(9),
                       .awaited_seats = row.as<std::uint32_t>(11),
                       .progress = row.text(10)};
      },
      id);
  if (!save) throw Damage("its row is missing");
  if (database.find_text("SELECT kind FROM room WHERE id = ?", id) == "conquest") {
    read_json(std::exchange(save->progress, {}), save->conquest.emplace(), "its record");
  }
  return std::move(*save);
}

void write_world(Database& database, const std::string& id, const std::string& state) {
  database.run(
      "INSERT INTO world (save_id, state) VALUES (?, ?) "
      "ON CONFLICT (save_id) DO UPDATE SET state = excluded.state",
      id, state);
}

void write_receipt(Database& database, const std::string& id, const v1::Receipt& receipt) {
  // As a new row, since their order tells which was kept last.
  database.run("DELETE FROM save_receipt WHERE save_id = ? AND account_id = ? AND instance = ?", id,
               receipt.account_id(), receipt.instance());
  database.run(
      "INSERT INTO save_receipt (save_id, account_id, instance, sequence, version) "
      "VALUES (?, ?, ?, ?, ?)",
      id, receipt.account_id(), receipt.instance(), receipt.sequence(), receipt.version());
  database.run(
      "DELETE FROM save_receipt WHERE save_id = ?1 AND account_id = ?2 AND instance IN ("
      "  SELECT instance FROM save_receipt WHERE save_id = ?1 AND account_id = ?2 "
      "  ORDER BY rowid DESC LIMIT -1 OFFSET ?3)",
      id, receipt.account_id(), receipts_kept);
}

}  // namespace

void insert_save(Database& database, const std::string& id, const StoredSave& save) {
  database.run("INSERT INTO room (id, kind) VALUES (?, ?)", id,
               std::string_view(save.row.conquest ? "conquest" : "save"));
  write_row(database, id, save.row);
  write_world(database, id, save.world);
  write_seats(database, id, save.seating);
  write_ledger(database, id,
               {.notices = save.history, .firings = save.firings, .inserted_rows = save.events});
  take_checkpoint(database, id, "auto", "start");
}

void update_save(Database& database, const std::string& id, const SaveChanges& changes) {
  if (!changes.checkpoint_first.empty())
    take_checkpoint(database, id, "edit", changes.checkpoint_first);
  for (const NewBattle& battle : changes.opened) insert_battle(database, battle);
  write_row(database, id, changes.row);
  if (changes.seating) write_seats(database, id, *changes.seating);
  for (const v1::Receipt& receipt : changes.receipts) write_receipt(database, id, receipt);
  if (changes.world) write_world(database, id, *changes.world);
  for (const EventRow& row : changes.amended_rows) amend_event(database, id, row);
  write_ledger(database, id, changes.ledger);
  checkpoint_if_due(database, id, changes);
  advance_service_clock(database, changes.service_time.count());
}

StoredSave read_save(Database& database, const std::string& id) {
  StoredSave save{.row = read_row(database, id), .events = read_events(database, id)};
  auto world = database.find_text("SELECT state FROM world WHERE save_id = ?", id);
  if (!world) throw Damage("its world is missing");
  save.world = std::move(*world);
  *save.seating.mutable_taken() = read_seats(database, id);
  for (v1::Seat& seat : *save.seating.mutable_taken()) seat.set_team(v1::TEAM_PLAYER);
  database.each(
      "SELECT account_id, instance, sequence, version FROM save_receipt WHERE save_id = ? "
      "ORDER BY rowid",
      [&](const Row& row) {
        v1::Receipt& receipt = *save.receipts.Add();
        receipt.set_account_id(row.text(0));
        receipt.set_instance(row.text(1));
        receipt.set_sequence(row.as<std::uint32_t>(2));
        receipt.set_version(row.as<std::uint32_t>(3));
      },
      id);
  HistoryPage history =
      read_history(database, id, std::numeric_limits<std::int64_t>::max(),
                   save.row.conquest ? history_page : std::numeric_limits<int>::max());
  save.history = std::move(history.notices);
  save.history_skipped = history.skipped;
  return save;
}

void erase_save(Transaction& in, const std::string& save_id) {
  hold_still(in.database, save_id);
  const auto battles = in.database.list_texts("SELECT id FROM battle WHERE save_id = ?", save_id);
  for (const std::string& battle_id : battles) hold_still(in.database, battle_id);
  // The row goes without being updated, which a damaged one could not be.
  erase_room(in, save_id);
  for (const std::string& battle_id : battles) erase_room(in, battle_id);
}

}  // namespace guandu::storage

#include "storage/save_rows.hpp"

#include "storage/account_rows.hpp"
#include "storage/room_rows.hpp"

namespace guandu::storage {
namespace {

void write_row(Database& database, const std::string& id, const SaveRow& row) {
  database.run(
      "INSERT INTO save (id, name, imported, purse_locked, pack_hash, content_note, months_due, "
      "  calendar_error, battle_id, decision, version, progress) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) "
      "ON CONFLICT (id) DO UPDATE SET name = ?2, purse_locked = ?4, pack_hash = ?5, "
      "  content_note = ?6, months_due = ?7, calendar_error = ?8, battle_id = ?9, decision = ?10, "
      "  version = ?11, progress = ?12, updated_at = datetime()",
      id, row.name, row.imported, row.purse_locked, row.pack_hash, row.content_note, row.months_due,
      row.calendar_error, TextOrNull{row.battle_id}, row.decision, row.version, row.progress);
}

SaveRow read_row(Database& database, const std::string& id) {
  auto save = database.find(
      "SELECT name, imported, purse_locked, pack_hash, content_note, months_due, calendar_error, "
      "  battle_id, decision, version, progress FROM save WHERE id = ?",
      [](const Row& row) {
        return SaveRow{.name = row.text(0),
                       .imported = row.as<bool>(1),
                       .purse_locked = row.as<bool>(2),
                       .pack_hash = row.text(3),
                       .content_note = row.text(4),
                       .months_due = row.as<bool>(5),
                       .calendar_error = row.text(6),
                       .battle_id = row.text(7),
                       .decision = row.as<std::uint32_t>(8),
                       .version = row.as<std::uint32_t>(9),
                       .progress = row.text(10)};
      },
      id);
  if (!save) throw Damage("its row is missing");
  return std::move(*save);
}

void append_history(Database& database, const std::string& id,
                    const std::vector<world::Notice>& notices) {
  for (const world::Notice& notice : notices) {
    database.run(
        "INSERT INTO history (save_id, id, year, month, type, text) "
        "SELECT ?1, coalesce(max(id), 0) + 1, ?2, ?3, ?4, ?5 FROM history WHERE save_id = ?1",
        id, notice.date.year, notice.date.month, notice.type, notice.text);
  }
}

void write_receipt(Database& database, const std::string& id, const v1::Receipt& receipt) {
  database.run(
      "INSERT OR REPLACE INTO save_receipt (save_id, account_id, instance, sequence, version) "
      "VALUES (?, ?, ?, ?, ?)",
      id, receipt.account_id(), receipt.instance(), receipt.sequence(), receipt.version());
  database.run(
      "DELETE FROM save_receipt WHERE rowid IN (SELECT rowid FROM save_receipt "
      "  WHERE save_id = ? AND account_id = ? ORDER BY version DESC LIMIT -1 OFFSET ?)",
      id, receipt.account_id(), receipts_kept);
}

}  // namespace

void insert_save(Database& database, const std::string& id, const StoredSave& save) {
  database.run("INSERT INTO room (id, kind) VALUES (?, 'save')", id);
  write_row(database, id, save.row);
  write_seats(database, id, save.seating);
  for (const EventRow& event : save.events) {
    database.run(
        "INSERT INTO event (save_id, id, target, priority, condition, action) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        id, event.id, name_of(event.target), event.priority, event.condition, event.actions);
  }
  append_history(database, id, save.history);
}

void update_save(Database& database, const std::string& id, const SaveChanges& changes) {
  for (const NewBattle& battle : changes.opened) insert_battle(database, battle);
  write_row(database, id, changes.row);
  if (changes.seating) write_seats(database, id, *changes.seating);
  for (const v1::Receipt& receipt : changes.receipts) write_receipt(database, id, receipt);
  for (const int event_id : changes.deleted_events) {
    database.run("DELETE FROM event WHERE save_id = ? AND id = ?", id, event_id);
  }
  append_history(database, id, changes.notices);
}

StoredSave read_save(Database& database, const std::string& id) {
  StoredSave save{.row = read_row(database, id), .events = read_events(database, id)};
  *save.seating.mutable_taken() = read_seats(database, id);
  database.each(
      "SELECT account_id, instance, sequence, version FROM save_receipt WHERE save_id = ? "
      "ORDER BY version",
      [&](const Row& row) {
        v1::Receipt& receipt = *save.receipts.Add();
        receipt.set_account_id(row.text(0));
        receipt.set_instance(row.text(1));
        receipt.set_sequence(row.as<std::uint32_t>(2));
        receipt.set_version(row.as<std::uint32_t>(3));
      },
      id);
  database.each(
      "SELECT year, month, type, text FROM history WHERE save_id = ? ORDER BY id",
      [&](const Row& row) {
        save.history.push_back({{row.as<int>(0), row.as<int>(1)}, row.as<int>(2), row.text(3)});
      },
      id);
  return save;
}

std::vector<EventRow> read_events(Database& database, const std::string& id) {
  std::vector<EventRow> events;
  database.each(
      "SELECT id, target, priority, condition, action FROM event WHERE save_id = ? "
      "ORDER BY target, priority DESC, id ASC",
      [&](const Row& row) {
        events.push_back({row.as<int>(0), event_target_named(row.text(1)).value(), row.as<int>(2),
                          row.text(3), row.text(4)});
      },
      id);
  return events;
}

}  // namespace guandu::storage

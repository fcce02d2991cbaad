#include "storage/checkpoint_rows.hpp"

#include <algorithm>
#include <set>

#include "shared/base/lookup.hpp"
#include "storage/ownership.hpp"
#include "storage/words.hpp"

namespace guandu::storage {
namespace {

// Per save and kind.
constexpr int checkpoints_kept = 20;

std::optional<std::int64_t> insert_checkpoint(Database& database, const std::string& save_id,
                                              std::string_view kind, const std::string& label) {
  const auto events = database.find_text(
      database.either(
          "SELECT json_group_array(json_array(id, target, priority, condition, action)) "
          "FROM event WHERE save_id = ?",
          "SELECT coalesce(json_agg(json_build_array(id, target, priority, condition, "
          "action)), '[]') FROM event WHERE save_id = ?"),
      save_id);
  const auto history = database.find_text(
      database.either("SELECT json_group_array(json_array(id, year, month, type, text)) "
                      "FROM history WHERE save_id = ?",
                      "SELECT coalesce(json_agg(json_build_array(id, year, month, type, text)), "
                      "'[]') FROM history WHERE save_id = ?"),
      save_id);
  return database.find_integer(
      "INSERT INTO checkpoint (save_id, id, kind, label, year, month, pack_hash, months_due, "
      "  last_firing_id, progress, world, events, history) "
      "SELECT ?1, (SELECT coalesce(max(id), 0) + 1 FROM checkpoint WHERE save_id = ?1), ?2, ?3, "
      "  year, coalesce(month, 1), pack_hash, months_due, "
      "  (SELECT coalesce(max(id), 0) FROM firing WHERE save_id = ?1), progress, "
      "  coalesce(state, '{}'), "
      "  ?4, ?5 "
      "FROM save LEFT JOIN world ON world.save_id = save.id WHERE save.id = ?1 RETURNING id",
      save_id, kind, label, events.value(), history.value());
}

void trim_checkpoints(Database& database, const std::string& save_id, std::string_view kind) {
  database.run(
      "DELETE FROM checkpoint WHERE save_id = ?1 AND id IN (SELECT id FROM checkpoint "
      "  WHERE save_id = ?1 AND kind = ?2 ORDER BY id DESC LIMIT -1 OFFSET ?3)",
      save_id, kind, checkpoints_kept);
}

std::vector<std::string> erase_open_battles(Transaction& in, const std::string& save_id) {
  std::vector<std::string> ids = in.database.list_texts(
      "SELECT id FROM battle WHERE save_id = ? AND stage != 'finished'", save_id);
  for (const std::string& id : ids) erase_room(in, id);
  return ids;
}

void restore_rows(Database& database, const std::string& save_id, std::int64_t checkpoint) {
  database.run(
      "UPDATE save SET (pack_hash, months_due, progress) = (SELECT pack_hash, months_due, progress "
      "    FROM checkpoint WHERE save_id = ?1 AND id = ?2), "
      "  content_note = '', calendar_error = '', decision = decision + 1, version = version + 1, "
      "  battle_id = NULL, updated_at = datetime() WHERE id = ?1",
      save_id, checkpoint);
  database.run(
      "INSERT INTO world (save_id, state) "
      "SELECT save_id, world FROM checkpoint WHERE save_id = ? AND id = ? "
      "ON CONFLICT (save_id) DO UPDATE SET state = excluded.state",
      save_id, checkpoint);
  // A battle's result is void with its battle. Other letters still hold.
  database.run(
      database.either("DELETE FROM outbox WHERE room_id = ? "
                      "AND iif(json_valid(letter), letter ->> 'deleted_account_id', NULL) IS NULL",
                      "DELETE FROM outbox WHERE room_id = ? AND as_json(letter) ->> "
                      "'deleted_account_id' IS NULL"),
      save_id);
  database.run("DELETE FROM event WHERE save_id = ?", save_id);
  database.run(
      "INSERT INTO event (save_id, id, target, priority, condition, action) "
      "SELECT ?1, CAST(value ->> 0 AS INTEGER), value ->> 1, CAST(value ->> 2 AS INTEGER), "
      "  value ->> 3, value ->> 4 "
      "FROM json_each((SELECT events FROM checkpoint WHERE save_id = ?1 AND id = ?2))",
      save_id, checkpoint);
  database.run("DELETE FROM history WHERE save_id = ?", save_id);
  database.run(
      "INSERT INTO history (save_id, id, year, month, type, text) "
      "SELECT ?1, CAST(value ->> 0 AS INTEGER), CAST(value ->> 1 AS INTEGER), "
      "  CAST(value ->> 2 AS INTEGER), CAST(value ->> 3 AS INTEGER), value ->> 4 "
      "FROM json_each((SELECT history FROM checkpoint WHERE save_id = ?1 AND id = ?2))",
      save_id, checkpoint);
  database.run(
      "DELETE FROM firing WHERE save_id = ?1 AND EXISTS (SELECT 1 FROM checkpoint AS point "
      "  WHERE point.save_id = ?1 AND point.id = ?2 AND (firing.id > last_firing_id "
      "    OR (firing.year, firing.month) > (point.year, point.month)))",
      save_id, checkpoint);
}

std::optional<v1::ConquestRecord> conquest_record_of(Database& database,
                                                     const std::string& save_id) {
  const auto json = database.find_text(
      "SELECT progress FROM save WHERE id = ? AND world_id IS NOT NULL", save_id);
  if (!json) return std::nullopt;
  v1::ConquestRecord record;
  read_json(*json, record, "its record");
  return record;
}

// People keep their nations if those exist. Anybody else gets back the one that the seat led.
void seat_present_leaders(v1::ConquestRecord& past, const v1::ConquestRecord& present,
                          std::set<std::uint32_t> unled) {
  auto desks = present.desks();
  for (v1::DeskRecord& seated : desks) {
    v1::Desk fresh;
    *fresh.mutable_stance() = seated.desk().stance();
    if (unled.erase(seated.desk().nation_id()) > 0) fresh.set_nation_id(seated.desk().nation_id());
    *seated.mutable_desk() = std::move(fresh);
    seated.set_ready(false);
  }
  for (v1::DeskRecord& seated : desks) {
    const v1::DeskRecord* then = find_where(past.desks(), &v1::DeskRecord::seat, seated.seat());
    if (seated.desk().nation_id() == 0 && then != nullptr &&
        unled.erase(then->desk().nation_id()) > 0) {
      seated.mutable_desk()->set_nation_id(then->desk().nation_id());
    }
  }
  *past.mutable_desks() = std::move(desks);
}

// The month begins anew, with today's people and with no view's version going back.
void reopen_month(Database& database, const std::string& save_id,
                  const v1::ConquestRecord& present) {
  v1::ConquestRecord record = conquest_record_of(database, save_id).value();
  std::set<std::uint32_t> nations;
  database.each(
      "SELECT id FROM save_nation WHERE save_id = ?",
      [&](const Row& row) { nations.insert(row.as<std::uint32_t>(0)); }, save_id);
  seat_present_leaders(record, present, std::move(nations));
  if (record.stage() == v1::CONQUEST_STAGE_BATTLES) record.set_stage(v1::CONQUEST_STAGE_ORDERS);
  record.clear_locked();
  record.clear_results();
  record.mutable_clashes()->clear_open();
  record.clear_turns_at_ms();
  record.clear_versions();
  for (const std::uint32_t version : present.versions()) record.add_versions(version + 1);

  std::uint32_t awaited = 0;
  for (const v1::DeskRecord& seated : record.desks()) {
    if (record.stage() == v1::CONQUEST_STAGE_ORDERS && seated.desk().nation_id() != 0)
      awaited |= 1U << seated.seat();
  }
  database.run(
      "UPDATE save SET progress = ?, months_due = ?, awaited_seats = ?, wake_at = NULL WHERE id = "
      "?",
      as_json(record), record.stage() == v1::CONQUEST_STAGE_PRELUDE, awaited, save_id);
}

}  // namespace

std::optional<std::int64_t> take_checkpoint(Database& database, const std::string& save_id,
                                            std::string_view kind, const std::string& label) {
  const auto id = insert_checkpoint(database, save_id, kind, label);
  trim_checkpoints(database, save_id, kind);
  return id;
}

void checkpoint_if_due(Database& database, const std::string& save_id, const SaveChanges& changes) {
  std::string label;
  if (const auto& conquest = changes.row.conquest) {
    if (changes.world && conquest->date().month() == 1)
      label = "year " + std::to_string(conquest->date().year());
  } else if (!changes.opened.empty() && !changes.opened.front().opening.origin().replay()) {
    label = "before " + changes.opened.front().opening.origin().scenario_id();
  }
  if (label.empty()) return;
  // Another try at the same battle takes the place of the last.
  database.run(
      "DELETE FROM checkpoint WHERE save_id = ? AND kind = 'auto' AND label = ? AND id < ?",
      save_id, label, insert_checkpoint(database, save_id, "auto", label).value_or(0));
  trim_checkpoints(database, save_id, "auto");
}

std::optional<Rollback> return_to_checkpoint(Transaction& in, const std::string& save_id,
                                             std::int64_t checkpoint) {
  Database& database = in.database;
  hold_still(database, save_id);
  if (!database.find_integer("SELECT 1 FROM checkpoint WHERE save_id = ? AND id = ?", save_id,
                             checkpoint))
    return std::nullopt;
  Rollback rollback{insert_checkpoint(database, save_id, "edit", "before a rollback").value()};
  const std::optional<v1::ConquestRecord> present = conquest_record_of(database, save_id);
  restore_rows(database, save_id, checkpoint);
  rollback.erased_battles = erase_open_battles(in, save_id);
  if (present) reopen_month(database, save_id, *present);
  end_lease(in, save_id);
  // Only now, since the checkpoint that was wanted may be the oldest.
  trim_checkpoints(database, save_id, "edit");
  return rollback;
}

}  // namespace guandu::storage

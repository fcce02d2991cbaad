#include "storage/archive.hpp"

#include "storage/location.hpp"
#include "storage/postgres/engine.hpp"
#include "storage/room_rows.hpp"
#include "storage/save_rows.hpp"
#include "storage/sqlite/engine.hpp"

namespace guandu::storage {

Archive::Archive(const std::string& location) {
  try {
    reader_ = is_url(location) ? read_from_postgres(location) : read_from_sqlite(location);
  } catch (const SqlError& error) {
    throw std::runtime_error("cannot read the database " + shown(location) + ": " + error.what());
  }
}

Archive::~Archive() = default;

std::vector<std::string> Archive::structural_problems() {
  std::vector<const char*> checks = reader_->structural_checks();
  checks.push_back(
      "SELECT DISTINCT 'the journal has rows of the missing battle ' || battle_id FROM journal "
      "WHERE NOT EXISTS (SELECT 1 FROM battle WHERE id = battle_id)");
  std::vector<std::string> problems;
  for (const char* check : checks) {
    // Damage may stop a check, and the games can still be looked at one by one.
    try {
      reader_->database().each(check, [&](const Row& row) { problems.push_back(row.text(0)); });
    } catch (const std::runtime_error& error) {
      problems.push_back(std::string("a check of the file stopped: ") + error.what());
    }
  }
  return problems;
}

std::vector<std::string> Archive::save_ids() {
  return reader_->database().list_texts("SELECT id FROM save ORDER BY rowid");
}

std::vector<std::string> Archive::battle_ids() {
  return reader_->database().list_texts("SELECT id FROM battle ORDER BY rowid");
}

std::string Archive::pack(const std::string& hash) { return read_pack(reader_->database(), hash); }

StoredSave Archive::save(const std::string& id) { return read_save(reader_->database(), id); }

std::vector<IncomingLetter> Archive::inbox(const std::string& room_id) {
  return read_inbox(reader_->database(), room_id);
}

ArchivedBattle Archive::battle(const std::string& id) {
  const auto pack_hash =
      reader_->database().find_text("SELECT pack_hash FROM battle WHERE id = ?", id);
  if (!pack_hash) throw std::runtime_error("there is no such battle");
  BattleHistory history = reader_->journal().history_of(id);
  return {*pack_hash, std::move(history.opening), std::move(history.entries),
          reader_->journal().load(id)};
}

}  // namespace guandu::storage

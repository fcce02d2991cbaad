#include "storage/archive.hpp"

#include <filesystem>

#include "storage/journal.hpp"
#include "storage/room_rows.hpp"
#include "storage/save_rows.hpp"
#include "storage/schema.hpp"

namespace guandu::storage {

struct Archive::Reader {
  explicit Reader(const std::string& path) : database(path, Database::Access::read_only) {
    database.run("BEGIN");
    if (schema_version_of(database) < latest_schema_version()) {
      throw SqlError("it is empty or from an older version; start the server on it once");
    }
  }

  std::vector<std::string> first_column(const char* sql) {
    std::vector<std::string> values;
    database.each(sql, [&](const Row& row) { values.push_back(row.text(0)); });
    return values;
  }

  Database database;
  Journal journal{database, 0};
};

Archive::Archive(const std::string& path) {
  try {
    if (!std::filesystem::exists(path)) throw SqlError("there is no such file");
    reader_ = std::make_unique<Reader>(path);
  } catch (const SqlError& error) {
    throw std::runtime_error("cannot read the database " + path + ": " + error.what());
  }
}

Archive::~Archive() = default;

std::vector<std::string> Archive::structural_problems() {
  return reader_->first_column(
      "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok' "
      "UNION ALL SELECT format('row %s of %s refers to a missing %s', rowid, \"table\", parent) "
      "  FROM pragma_foreign_key_check "
      "UNION ALL SELECT DISTINCT 'the journal has rows of the missing battle ' || battle_id "
      "  FROM journal WHERE battle_id NOT IN (SELECT id FROM battle)");
}

std::vector<std::string> Archive::save_ids() {
  return reader_->first_column("SELECT id FROM save ORDER BY rowid");
}

std::vector<std::string> Archive::battle_ids() {
  return reader_->first_column("SELECT id FROM battle ORDER BY rowid");
}

std::string Archive::pack(const std::string& hash) { return read_pack(reader_->database, hash); }

StoredSave Archive::save(const std::string& id) { return read_save(reader_->database, id); }

ArchivedBattle Archive::battle(const std::string& id) {
  ArchivedBattle battle{.entries = reader_->journal.entries_of(id),
                        .current = reader_->journal.load(id)};
  reader_->database.each(
      "SELECT pack_hash, opening FROM battle WHERE id = ?",
      [&](const Row& row) {
        battle.pack_hash = row.text(0);
        if (!battle.opening.ParseFromString(row.text(1)))
          throw Damage("its opening cannot be parsed");
      },
      id);
  return battle;
}

}  // namespace guandu::storage

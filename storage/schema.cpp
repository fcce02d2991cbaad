#include "storage/schema.hpp"

#include <fmt/core.h>

#include "embedded/migrations.h"
#include "shared/base/digest.hpp"

namespace guandu::storage {
namespace {

// "GNDU"
constexpr std::int64_t application_id = 0x474E4455;

constexpr std::string_view migration_table =
    "CREATE TABLE IF NOT EXISTS migration (number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL) "
    "STRICT";

void check_applied_migrations(Database& database, std::int64_t applied) {
  const bool has_record =
      database.find_integer("SELECT 1 FROM sqlite_schema WHERE name = 'migration'").has_value();
  int number = 0;
  for (const auto& [name, sql] : embedded::migrations()) {
    if (++number > applied) return;
    if (has_record && database.find_text("SELECT sha256 FROM migration WHERE number = ?", number) ==
                          digest_of(sql)) {
      continue;
    }
    throw SqlError(fmt::format(
        "its schema comes from another form of the migration {}, which this version cannot "
        "upgrade; use the build that made it, or a new database",
        name));
  }
}

}  // namespace

int latest_schema_version() { return static_cast<int>(embedded::migrations().size()); }

int schema_version_of(Database& database) {
  const std::int64_t version = *database.find_integer("PRAGMA user_version");
  const bool empty =
      version == 0 && database.find_integer("SELECT count(*) FROM sqlite_schema") == 0;
  if (!empty && database.find_integer("PRAGMA application_id") != application_id) {
    throw SqlError("it is not a Guandu database");
  }
  if (version > latest_schema_version()) {
    throw SqlError(fmt::format(
        "it was written by a newer version of Guandu (schema {}; this version knows up to {})",
        version, latest_schema_version()));
  }
  check_applied_migrations(database, version);
  return static_cast<int>(version);
}

void migrate(Database& database) {
  const int applied = schema_version_of(database);
  int number = 0;
  // In order of file name, which starts with the migration's number.
  for (const auto& [name, sql] : embedded::migrations()) {
    if (++number <= applied) continue;
    try {
      database.run_script(
          fmt::format("BEGIN IMMEDIATE; {0}\n{1}; INSERT INTO migration VALUES ({2}, '{3}'); "
                      "PRAGMA application_id = {4}; PRAGMA user_version = {2}; COMMIT",
                      sql, migration_table, number, digest_of(sql), application_id));
    } catch (const SqlError& error) {
      database.roll_back_if_open();
      throw SqlError(fmt::format("migration {} failed: {}", name, error.what()));
    }
  }
}

}  // namespace guandu::storage

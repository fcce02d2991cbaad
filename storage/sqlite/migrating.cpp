#include "storage/sqlite/migrating.hpp"

#include <fmt/core.h>

#include "shared/base/digest.hpp"
#include "storage/schema.hpp"

namespace guandu::storage {
namespace {

// "GNDU"
constexpr std::int64_t application_id = 0x474E4455;

constexpr std::string_view migration_table =
    "CREATE TABLE IF NOT EXISTS migration (number INTEGER PRIMARY KEY, sha256 TEXT NOT NULL) "
    "STRICT";

}  // namespace

int schema_version_of(SqliteConnection& database) {
  const std::int64_t version = *database.find_integer("PRAGMA user_version");
  const bool empty =
      version == 0 && database.find_integer("SELECT count(*) FROM sqlite_schema") == 0;
  if (!empty && database.find_integer("PRAGMA application_id") != application_id) {
    throw SqlError("it is not a Guandu database");
  }
  check_applied_migrations(
      database, version,
      database.find_integer("SELECT 1 FROM sqlite_schema WHERE name = 'migration'").has_value());
  return static_cast<int>(version);
}

void migrate(SqliteConnection& database) {
  run_migrations(database, schema_version_of(database), [](int number, std::string_view sql) {
    return fmt::format(
        "BEGIN IMMEDIATE; {0}\n{1}; INSERT INTO migration VALUES ({2}, '{3}'); "
        "PRAGMA application_id = {4}; PRAGMA user_version = {2}; COMMIT",
        sql, migration_table, number, digest_of(sql), application_id);
  });
}

}  // namespace guandu::storage

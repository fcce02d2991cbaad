#include "storage/schema.hpp"

#include <fmt/core.h>

#include "embedded/migrations.h"

namespace guandu::storage {
namespace {

// "GNDU"
constexpr std::int64_t application_id = 0x474E4455;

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
  return static_cast<int>(version);
}

void migrate(Database& database) {
  const int applied = schema_version_of(database);
  int number = 0;
  // In order of file name, which starts with the migration's number.
  for (const auto& [name, sql] : embedded::migrations()) {
    if (++number <= applied) continue;
    try {
      database.run_script(fmt::format(
          "BEGIN IMMEDIATE; {}\nPRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT", sql,
          application_id, number));
    } catch (const SqlError& error) {
      database.roll_back_if_open();
      throw SqlError(fmt::format("migration {} failed: {}", name, error.what()));
    }
  }
}

}  // namespace guandu::storage

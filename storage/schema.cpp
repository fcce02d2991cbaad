#include "storage/schema.hpp"

#include <fmt/core.h>

#include "embedded/migrations.h"
#include "shared/base/digest.hpp"

namespace guandu::storage {
namespace {

struct Migration {
  std::string_view name;
  std::string_view sql;
};

// In order of file name, which starts with the migration's number.
std::vector<Migration> migrations_in(std::string_view folder) {
  std::vector<Migration> migrations;
  for (const auto& [path, sql] : embedded::migrations()) {
    if (path.starts_with(folder)) migrations.push_back({path.substr(folder.size()), sql});
  }
  return migrations;
}

// Both engines have the same names.
std::vector<Migration> migrations_for(const Database& database) {
  return migrations_in(database.either("sqlite/", "postgres/"));
}

}  // namespace

void run_migrations(Database& database, int applied,
                    const std::function<std::string(int, std::string_view)>& wrap) {
  int number = 0;
  for (const auto& [name, sql] : migrations_for(database)) {
    if (++number <= applied) continue;
    try {
      database.run_script(wrap(number, sql));
    } catch (const SqlError& error) {
      database.roll_back_if_open();
      throw SqlError(fmt::format("migration {} failed: {}", name, error.what()));
    }
  }
}

int latest_schema_version() { return static_cast<int>(migrations_in("sqlite/").size()); }

void check_applied_migrations(Database& database, std::int64_t version, bool has_record) {
  if (version > latest_schema_version()) {
    throw SqlError(fmt::format(
        "it was written by a newer version of Guandu (schema {}; this version knows up to {})",
        version, latest_schema_version()));
  }
  int number = 0;
  for (const auto& [name, sql] : migrations_for(database)) {
    if (++number > version) return;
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

void require_latest_schema(int version) {
  if (version < latest_schema_version())
    throw SqlError("it is empty or from an older version; start the server on it once");
}

}  // namespace guandu::storage

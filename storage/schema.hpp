// What the two engines' migrations have in common. Private to storage.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "storage/database.hpp"

namespace guandu::storage {

struct Migration {
  std::string_view name;
  std::string_view sql;
};

// In order. Both engines have the same names.
std::vector<Migration> migrations_for(const Database& database);

// How many migrations this build has.
int latest_schema_version();

// Throws SqlError if the schema is a newer version's, or if a migration has been changed since it
// was applied. `has_record` says whether the table `migration` exists.
void check_applied_migrations(Database& database, std::int64_t version, bool has_record);

// For those who only read, and so cannot migrate. Throws SqlError.
void require_latest_schema(int version);

}  // namespace guandu::storage

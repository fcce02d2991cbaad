// What the two engines' migrations have in common. Private to storage.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "storage/database.hpp"

namespace guandu::storage {

// Runs the migrations that follow the first `applied`, in order, each as the script that `wrap`
// makes of its number and text. Throws SqlError, with the name of the one that failed.
void run_migrations(Database& database, int applied,
                    const std::function<std::string(int, std::string_view)>& wrap);

// How many migrations this build has.
int latest_schema_version();

// Throws SqlError if the schema is a newer version's, or if a migration has been changed since it
// was applied. `has_record` says whether the table `migration` exists.
void check_applied_migrations(Database& database, std::int64_t version, bool has_record);

// For those who only read, and so cannot migrate. Throws SqlError.
void require_latest_schema(int version);

}  // namespace guandu::storage

#pragma once

#include <string>

#include "storage/database.hpp"

namespace guandu::storage {

// How many migrations this build has.
int latest_schema_version();

// 0 for an empty file. Throws SqlError if the file is another program's or a newer version's, or
// if a migration has been changed since it was applied.
int schema_version_of(Database& database);

// Runs each missing migration in a transaction of its own.
void migrate(Database& database);

}  // namespace guandu::storage

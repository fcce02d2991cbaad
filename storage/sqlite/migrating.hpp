// Private to storage.
#pragma once

#include "storage/sqlite/connection.hpp"

namespace guandu::storage {

// 0 for an empty file. Throws SqlError if the file is another program's, or as
// `check_applied_migrations` does.
int schema_version_of(SqliteConnection& database);

// Runs each missing migration in a transaction of its own.
void migrate(SqliteConnection& database);

}  // namespace guandu::storage

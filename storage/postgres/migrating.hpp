// Private to storage.
#pragma once

#include "storage/postgres/connection.hpp"

namespace guandu::storage {

// 0 for an empty schema. Throws SqlError if its tables are another program's, or as
// `check_applied_migrations` does.
int schema_version_of(PostgresConnection& database);

// Runs all that are missing in one transaction. Of nodes that start together, one does it.
void migrate(PostgresConnection& database);

}  // namespace guandu::storage

#include "storage/postgres/migrating.hpp"

#include <fmt/core.h>

#include "shared/base/digest.hpp"
#include "shared/base/lookup.hpp"
#include "storage/schema.hpp"

namespace guandu::storage {

int schema_version_of(PostgresConnection& database) {
  const std::vector<std::string> tables =
      database.list_texts("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
  if (tables.empty()) return 0;
  if (!contains(tables, "migration") || !contains(tables, "service_clock"))
    throw SqlError("it is not a Guandu database");
  const std::int64_t version = *database.find_integer("SELECT max(number) FROM migration");
  check_applied_migrations(database, version, true);
  return static_cast<int>(version);
}

void migrate(PostgresConnection& database) {
  if (schema_version_of(database) == latest_schema_version()) return;
  database.run_script("BEGIN; SELECT pg_advisory_xact_lock(hashtext('guandu migration'))");
  run_migrations(database, schema_version_of(database), [](int number, std::string_view sql) {
    return fmt::format(
        "{}\nCREATE TABLE IF NOT EXISTS migration (number integer PRIMARY KEY, "
        "sha256 text NOT NULL); INSERT INTO migration VALUES ({}, '{}')",
        sql, number, digest_of(sql));
  });
  database.run("COMMIT");
}

}  // namespace guandu::storage

// Private to storage. All three throw SqlError if the database cannot be used.
#pragma once

#include "storage/engine.hpp"
#include "storage/postgres/connection.hpp"

namespace guandu::storage {

// Migrates the database. After an outage it connects again by itself.
std::unique_ptr<WritingEngine> write_to_postgres(const std::string& url);

std::unique_ptr<ReadingEngine> read_from_postgres(const std::string& url);
// In a transaction, so that it sees one moment.
std::unique_ptr<PostgresConnection> look_at_postgres(const std::string& url);

}  // namespace guandu::storage

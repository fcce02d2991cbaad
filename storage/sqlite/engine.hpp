// Private to storage. All three throw SqlError, having changed nothing, if the file cannot be used.
#pragma once

#include "storage/engine.hpp"
#include "storage/sqlite/connection.hpp"

namespace guandu::storage {

// Locks the file against other servers, and migrates it.
std::unique_ptr<WritingEngine> write_to_sqlite(const std::string& path, std::size_t tail_limit);

std::unique_ptr<ReadingEngine> read_from_sqlite(const std::string& path);
// In a transaction, so that it sees one moment.
std::unique_ptr<SqliteConnection> look_at_sqlite(const std::string& path);

}  // namespace guandu::storage

// Whole copies of a database. Both calls throw std::runtime_error, naming the cause, and then leave
// nothing half made.
#pragma once

#include <functional>
#include <string>

#include "storage/records.hpp"

namespace guandu::storage {

inline constexpr const char* how_to_back_up_postgres =
    "A PostgreSQL database is backed up and restored with its own tools, such as pg_dump.";

// A consistent copy in one new file, synced to disk, also while a server writes the original.
void back_up(const std::string& database, const std::string& destination,
             const std::function<bool()>& should_stop = {});

// Puts a copy of the backup in the database's place, unless a server holds that. Returns the name
// under which the old file is kept; empty if there was none.
std::string restore(const std::string& backup, const std::string& database,
                    const AuditEntry& entry);

// `stem`, or else `stem` with the first number after it that names no file.
std::string unused_file_name(const std::string& stem);

}  // namespace guandu::storage

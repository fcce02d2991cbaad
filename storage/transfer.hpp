// Moving an installation from SQLite to PostgreSQL.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "storage/records.hpp"

namespace guandu::storage {

struct TransferProgress {
  enum class Stage : std::uint8_t { copying, comparing };

  Stage stage = Stage::copying;
  std::string table;
  std::int64_t rows_done = 0;
  std::int64_t rows = 0;
};

// Copies every row, reads them all back and compares, and only then commits. The file is not
// changed, and no server may be using either side. Gives the number of rows. Throws
// std::runtime_error, naming the cause, and then has copied nothing.
std::int64_t transfer(const std::string& path, const std::string& url, const AuditEntry& entry,
                      const std::function<void(const TransferProgress&)>& tell);

}  // namespace guandu::storage

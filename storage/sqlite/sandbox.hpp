// Private to storage.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <utility>

#include "storage/sqlite/connection.hpp"

namespace guandu::storage {

using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

// Throws SqlError unless `sql` is exactly one statement.
Statement prepare_one(sqlite3* connection, const std::string& sql);

// While it lasts, the connection can only select, and not the hashes of passwords and tokens.
class Sandbox {
 public:
  explicit Sandbox(SqliteConnection& database);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  // Throws SqlError.
  Statement prepare(const std::string& sql) const;

 private:
  bool touches_a_secret(const std::string& sql) const;

  sqlite3* connection_;
  // The root page of a table or index, and a column of it.
  std::set<std::pair<int, int>> secrets_;
};

}  // namespace guandu::storage

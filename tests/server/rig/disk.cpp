#include "tests/server/rig/disk.hpp"

#include <sqlite3.h>

#include <stdexcept>

#include "storage/location.hpp"
#include "tests/postgres/postgres.hpp"

namespace guandu::test {
namespace {

int failures_left = 0;
int commits = 0;

int on_commit(void*) {
  if (failures_left == 0) {
    ++commits;
    return 0;
  }
  --failures_left;
  return 1;
}

int watch_commits(sqlite3* connection, char**, const sqlite3_api_routines*) {
  sqlite3_commit_hook(connection, on_commit, nullptr);
  return SQLITE_OK;
}

int add_row(void* output, int columns, char** values, char**) {
  std::string& text = *static_cast<std::string*>(output);
  if (!text.empty()) text += ';';
  for (int column = 0; column < columns; ++column) {
    text +=
        (column == 0 ? "" : "|") + std::string(values[column] == nullptr ? "NULL" : values[column]);
  }
  return 0;
}

}  // namespace

void fail_commits(int count) {
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch_commits));
  failures_left = count;
}

int commits_so_far() { return commits; }

std::string sql(const std::string& database, const std::string& statements) {
  if (storage::is_url(database)) return PostgresSession(database).run(statements);
  sqlite3* connection = nullptr;
  sqlite3_open(database.c_str(), &connection);
  sqlite3_commit_hook(connection, nullptr, nullptr);
  std::string output;
  const bool failed =
      sqlite3_exec(connection, statements.c_str(), add_row, &output, nullptr) != SQLITE_OK;
  const std::string error = sqlite3_errmsg(connection);
  sqlite3_close(connection);
  if (failed) throw std::runtime_error(error);
  return output;
}

}  // namespace guandu::test

#include "storage/sqlite/sandbox.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "storage/inquiry/respondent.hpp"
#include "storage/sqlite/costly_functions.hpp"

namespace guandu::storage {
namespace {

bool is_secret(std::string_view table, std::string_view column) {
  return (table == "account" && column == "password_hash") ||
         (table == "token" && column == "hash");
}

int authorize(void*, int action, const char* first, const char* second, const char*, const char*) {
  const std::string_view table = first == nullptr ? "" : first;
  const std::string_view name = second == nullptr ? "" : second;
  switch (action) {
    case SQLITE_SELECT:
    case SQLITE_RECURSIVE: return SQLITE_OK;
    case SQLITE_READ: return is_secret(table, name) ? SQLITE_DENY : SQLITE_OK;
    case SQLITE_FUNCTION:
      return name == "load_extension" || name == "fts3_tokenizer" ? SQLITE_DENY : SQLITE_OK;
    default: return SQLITE_DENY;
  }
}

}  // namespace

Statement prepare_one(sqlite3* connection, const std::string& sql) {
  const char* rest = sql.c_str();
  const auto next = [&] {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(connection, rest, -1, &statement, &rest) != SQLITE_OK)
      throw SqlError(sqlite3_errmsg(connection));
    return Statement(statement, sqlite3_finalize);
  };
  Statement statement = next();
  if (!statement) throw SqlError("the query is empty");
  if (next()) throw SqlError("only one statement can be run at a time");
  return statement;
}

Sandbox::Sandbox(SqliteConnection& database) : connection_(database.handle()) {
  database.each(
      "SELECT rootpage, tbl_name, info.name, cid FROM sqlite_schema AS tree, "
      "  pragma_table_info(tree.name) AS info WHERE tree.type = 'table' "
      "UNION ALL SELECT rootpage, tbl_name, info.name, seqno FROM sqlite_schema AS tree, "
      "  pragma_index_xinfo(tree.name) AS info WHERE tree.type = 'index'",
      [&](const Row& row) {
        if (is_secret(row.text(1), row.text(2))) secrets_.emplace(row.as<int>(0), row.as<int>(3));
      });
  // Other virtual tables may show the file's raw pages. The first use of these two looks like a
  // change of schema to an authorizer.
  std::array<const char*, 3> kept{"json_each", "json_tree", nullptr};
  sqlite3_drop_modules(connection_, kept.data());
  database.run_script("SELECT 1 FROM json_each('1'), json_tree('1')");
  sqlite3_limit(connection_, SQLITE_LIMIT_ATTACHED, 0);
  sqlite3_limit(connection_, SQLITE_LIMIT_LENGTH, 16 * 1024 * 1024);
  sqlite3_limit(connection_, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, 1000);
  bound_costly_functions(connection_);
  sqlite3_set_authorizer(connection_, authorize, nullptr);
}

Sandbox::~Sandbox() { sqlite3_set_authorizer(connection_, nullptr, nullptr); }

Statement Sandbox::prepare(const std::string& sql) const {
  try {
    Statement statement = prepare_one(connection_, sql);
    if (sqlite3_stmt_readonly(statement.get()) == 0 || sqlite3_column_count(statement.get()) == 0)
      throw SqlError(only_select);
    if (sqlite3_stmt_isexplain(statement.get()) == 0 && touches_a_secret(sql))
      throw SqlError(no_hashes);
    return statement;
  } catch (const SqlError& error) {
    const std::string_view why = error.what();
    if (why.starts_with("access to ")) throw SqlError(no_hashes);
    if (why == "not authorized") throw SqlError(only_select);
    throw;
  }
}

// The authorizer is not asked about the columns of USING and NATURAL, so the program is read too.
bool Sandbox::touches_a_secret(const std::string& sql) const {
  const Statement program = prepare_one(connection_, "EXPLAIN " + sql);
  std::multimap<int, int> pages_by_cursor;
  std::set<std::pair<int, int>> columns_by_cursor;
  int code = SQLITE_OK;
  while ((code = sqlite3_step(program.get())) == SQLITE_ROW) {
    const SqliteRow step(program.get());
    const std::string operation = step.text(1);
    if (operation == "OpenRead" || operation == "ReopenIdx")
      pages_by_cursor.emplace(step.as<int>(2), step.as<int>(3));
    if (operation == "Column") columns_by_cursor.emplace(step.as<int>(2), step.as<int>(3));
  }
  if (code != SQLITE_DONE) throw SqlError(sqlite3_errmsg(connection_));
  return std::ranges::any_of(pages_by_cursor, [&](const auto& opened) {
    return std::ranges::any_of(secrets_, [&](const auto& secret) {
      return opened.second == secret.first &&
             columns_by_cursor.contains({opened.first, secret.second});
    });
  });
}

}  // namespace guandu::storage

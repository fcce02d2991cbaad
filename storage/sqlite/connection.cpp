#include "storage/sqlite/connection.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <filesystem>

#include "shared/base/lookup.hpp"

namespace guandu::storage {
namespace {

constexpr int busy_timeout_ms = 2000;

// Always a URI, so that no file name is ever taken for `:memory:` or for options.
std::string uri_of(const std::string& path, SqliteConnection::Access access) {
  std::string uri = "file://";
  for (const char letter : std::filesystem::absolute(path).string()) {
    const bool special = letter == '%' || letter == '?' || letter == '#';
    uri += special ? fmt::format("%{:02X}", int{letter}) : std::string(1, letter);
  }
  return access == SqliteConnection::Access::frozen ? uri + "?immutable=1" : uri;
}

// SQLite takes a null pointer for NULL, and an empty view may hold one.
const char* data_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

int SqliteRow::size() const { return sqlite3_column_count(statement_); }

Row::Kind SqliteRow::kind(int column) const {
  switch (sqlite3_column_type(statement_, column)) {
    case SQLITE_INTEGER: return Kind::integer;
    case SQLITE_FLOAT: return Kind::real;
    case SQLITE_TEXT: return Kind::text;
    case SQLITE_BLOB: return Kind::blob;
    default: return Kind::null;
  }
}

std::int64_t SqliteRow::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

double SqliteRow::real(int column) const { return sqlite3_column_double(statement_, column); }

std::string_view SqliteRow::view(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

void SqliteConnection::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void SqliteConnection::Finalize::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

SqliteConnection::SqliteConnection(const std::string& path, Access access) {
  const int mode = access == Access::read_write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
  sqlite3* connection = nullptr;
  const int code = sqlite3_open_v2(uri_of(path, access).c_str(), &connection,
                                   mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  check(code);
  sqlite3_busy_timeout(connection, busy_timeout_ms);
}

void SqliteConnection::run_script(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t SqliteConnection::last_row_id() const {
  return sqlite3_last_insert_rowid(connection_.get());
}

std::int64_t SqliteConnection::rows_changed_so_far() const {
  return sqlite3_total_changes64(handle());
}

void SqliteConnection::stop_when(std::function<bool()> should_stop) {
  should_stop_ = std::move(should_stop);
  const auto ask = [](void* self) {
    const auto& stop = static_cast<SqliteConnection*>(self)->should_stop_;
    return stop && stop() ? 1 : 0;
  };
  sqlite3_progress_handler(handle(), 100, ask, this);
}

void SqliteConnection::on_update_or_delete(std::string table, std::function<void()> then) {
  watched_table_ = std::move(table);
  on_watched_change_ = std::move(then);
  const auto tell = [](void* self, int change, const char*, const char* changed, sqlite3_int64) {
    const auto& database = *static_cast<SqliteConnection*>(self);
    if (change != SQLITE_INSERT && changed == database.watched_table_)
      database.on_watched_change_();
  };
  sqlite3_update_hook(handle(), tell, this);
}

bool SqliteConnection::truncate_log() const noexcept {
  sqlite3_busy_timeout(handle(), 0);
  const int code =
      sqlite3_wal_checkpoint_v2(handle(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  sqlite3_busy_timeout(handle(), busy_timeout_ms);
  return code == SQLITE_OK;
}

void SqliteConnection::roll_back_if_open() noexcept {
  if (sqlite3_get_autocommit(connection_.get()) == 0) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

void SqliteConnection::check(int code) const {
  if (code == SQLITE_CORRUPT) throw Corruption(sqlite3_errmsg(connection_.get()));
  if (code != SQLITE_OK) throw SqlError(sqlite3_errmsg(connection_.get()));
}

sqlite3_stmt* SqliteConnection::prepared(const char* sql) {
  auto& cached = statements_[sql];
  if (!cached) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(connection_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement,
                             nullptr));
    cached.reset(statement);
  }
  return cached.get();
}

void SqliteConnection::execute(const char* sql, std::span<const Parameter> parameters,
                               const OnRow& on_row) {
  // A statement left open would keep the log from being checkpointed.
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared(sql),
                                                                        sqlite3_reset);
  int index = 0;
  for (const Parameter& parameter : parameters)
    check(bind_parameter(statement.get(), ++index, parameter));
  int code = SQLITE_OK;
  while ((code = sqlite3_step(statement.get())) == SQLITE_ROW) on_row(SqliteRow(statement.get()));
  if (code != SQLITE_DONE) check(code);
}

int bind_parameter(sqlite3_stmt* statement, int index, const Parameter& parameter) {
  const auto bind_text = [&](std::string_view text) {
    return sqlite3_bind_text64(statement, index, data_of(text), text.size(), SQLITE_STATIC,
                               SQLITE_UTF8);
  };
  return std::visit(
      Overloaded{[&](std::int64_t number) { return sqlite3_bind_int64(statement, index, number); },
                 [&](bool truth) { return sqlite3_bind_int(statement, index, truth ? 1 : 0); },
                 [&](Real number) { return sqlite3_bind_double(statement, index, number.value); },
                 bind_text,
                 [&](TextOrNull text) {
                   return text.text.empty() ? sqlite3_bind_null(statement, index)
                                            : bind_text(text.text);
                 },
                 [&](Blob blob) {
                   return sqlite3_bind_blob64(statement, index, data_of(blob.bytes),
                                              blob.bytes.size(), SQLITE_STATIC);
                 },
                 [](const List&) { return SQLITE_MISUSE; }},
      parameter);
}

Unscrubbed::Unscrubbed(SqliteConnection& database) : database_(database) {
  database.run_script("PRAGMA secure_delete = FAST");
}

Unscrubbed::~Unscrubbed() {
  sqlite3_exec(database_.handle(), "PRAGMA secure_delete = ON", nullptr, nullptr, nullptr);
}

}  // namespace guandu::storage

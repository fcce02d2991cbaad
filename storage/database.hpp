// A thin layer over one SQLite connection. Private to storage.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace guandu::storage {

struct SqlError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What is stored cannot be read, and trying again will not help.
struct Damage : SqlError {
  using SqlError::SqlError;
};

// Damage to SQLite's own pages. The transaction that has met it can no longer commit.
struct Corruption : Damage {
  using Damage::Damage;
};

struct Blob {
  std::string_view bytes;
};

struct Real {
  double value;
};

// Bound as NULL when empty.
struct TextOrNull {
  std::string_view text;
};

class Row {
 public:
  explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

  std::int64_t integer(int column) const;
  template <typename Number>
  Number as(int column) const {
    return static_cast<Number>(integer(column));
  }
  double real(int column) const;
  // Text or a blob; empty for NULL.
  std::string text(int column) const { return std::string(view(column)); }
  // The same, until the next row.
  std::string_view view(int column) const;

 private:
  sqlite3_stmt* statement_;
};

// Every call throws SqlError when it fails. `sql` is a string literal: it is prepared once.
class Database {
 public:
  enum class Access : std::uint8_t {
    read_write,
    read_only,
    // Takes no lock and makes no file, so nothing may be writing.
    frozen,
  };

  Database(const std::string& path, Access access);

  void run_script(const std::string& sql);

  template <typename... Arguments>
  void run(const char* sql, const Arguments&... arguments) {
    each(sql, [](const Row&) {}, arguments...);
  }

  template <typename OnRow, typename... Arguments>
  void each(const char* sql, OnRow on_row, const Arguments&... arguments) {
    // A statement left open would keep the log from being checkpointed.
    const std::unique_ptr<sqlite3_stmt, Reset> statement(prepared(sql));
    [[maybe_unused]] int index = 0;
    (bind(statement.get(), ++index, arguments), ...);
    while (step(statement.get())) on_row(Row(statement.get()));
  }

  // `give` is called once, with a function that binds the next parameter.
  template <typename Give>
  void run_given(const char* sql, Give give) {
    const std::unique_ptr<sqlite3_stmt, Reset> statement(prepared(sql));
    int index = 0;
    give([&](const auto& argument) { bind(statement.get(), ++index, argument); });
    step(statement.get());
  }

  // What `read` makes of the only row, if there is one.
  template <typename Read, typename... Arguments>
  auto find(const char* sql, Read read, const Arguments&... arguments) {
    std::optional<std::invoke_result_t<Read, const Row&>> found;
    each(sql, [&](const Row& row) { found = read(row); }, arguments...);
    return found;
  }

  template <typename... Arguments>
  std::optional<std::int64_t> find_integer(const char* sql, const Arguments&... arguments) {
    return find(sql, [](const Row& row) { return row.integer(0); }, arguments...);
  }

  template <typename... Arguments>
  std::optional<std::string> find_text(const char* sql, const Arguments&... arguments) {
    return find(sql, [](const Row& row) { return row.text(0); }, arguments...);
  }

  // The first column of every row.
  template <typename... Arguments>
  std::vector<std::string> list_texts(const char* sql, const Arguments&... arguments) {
    std::vector<std::string> texts;
    each(sql, [&](const Row& row) { texts.push_back(row.text(0)); }, arguments...);
    return texts;
  }

  std::int64_t last_row_id() const;
  std::int64_t rows_changed_so_far() const;
  sqlite3* handle() const { return connection_.get(); }
  // A statement fails with "interrupted" soon after this says so.
  void stop_when(std::function<bool()> should_stop);
  // Of any row of one table, through this connection.
  void on_update_or_delete(std::string table, std::function<void()> then);
  // Checkpoints the log and empties its file. False, at once, if another connection is in the way.
  bool truncate_log() const noexcept;
  // SQLite ends a transaction by itself after some errors, and not after others.
  void roll_back_if_open() noexcept;

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
  };
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const;
  };
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  void check(int code) const;
  sqlite3_stmt* prepared(const char* sql);
  bool step(sqlite3_stmt* statement) const;
  void bind(sqlite3_stmt* statement, int index, std::int64_t number) const;
  void bind(sqlite3_stmt* statement, int index, std::string_view text) const;
  void bind(sqlite3_stmt* statement, int index, TextOrNull text) const;
  void bind(sqlite3_stmt* statement, int index, Blob blob) const;
  void bind(sqlite3_stmt* statement, int index, Real number) const;

  std::function<bool()> should_stop_;
  std::string watched_table_;
  std::function<void()> on_watched_change_;
  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Finalize>> statements_;
};

// While this lasts, pages that are deleted from are not overwritten with zeros.
class Unscrubbed {
 public:
  explicit Unscrubbed(Database& database);
  ~Unscrubbed();
  Unscrubbed(const Unscrubbed&) = delete;
  Unscrubbed& operator=(const Unscrubbed&) = delete;

 private:
  Database& database_;
};

}  // namespace guandu::storage

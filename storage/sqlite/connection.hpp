// Private to storage.
#pragma once

#include <memory>
#include <unordered_map>

#include "storage/database.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace guandu::storage {

class SqliteRow final : public Row {
 public:
  explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

  int size() const override;
  Kind kind(int column) const override;
  std::int64_t integer(int column) const override;
  double real(int column) const override;
  std::string_view view(int column) const override;

 private:
  sqlite3_stmt* statement_;
};

class SqliteConnection final : public Database {
 public:
  enum class Access : std::uint8_t {
    read_write,
    read_only,
    // Takes no lock and makes no file, so nothing may be writing.
    frozen,
  };

  SqliteConnection(const std::string& path, Access access);

  void execute(const char* sql, std::span<const Parameter> parameters,
               const OnRow& on_row) override;
  void run_script(const std::string& sql) override;
  const char* either(const char* for_sqlite, const char*) const override { return for_sqlite; }
  std::int64_t rows_changed_so_far() const override;
  void stop_when(std::function<bool()> should_stop) override;
  void roll_back_if_open() noexcept override;

  std::int64_t last_row_id() const;
  sqlite3* handle() const { return connection_.get(); }
  // Of any row of one table, through this connection.
  void on_update_or_delete(std::string table, std::function<void()> then);
  // Checkpoints the log and empties its file. False, at once, if another connection is in the way.
  bool truncate_log() const noexcept;

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
  };
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const;
  };

  void check(int code) const;
  sqlite3_stmt* prepared(const char* sql);

  std::function<bool()> should_stop_;
  std::string watched_table_;
  std::function<void()> on_watched_change_;
  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Finalize>> statements_;
};

// The parameter has to outlive the statement's run, since nothing is copied. Gives SQLite's code.
int bind_parameter(sqlite3_stmt* statement, int index, const Parameter& parameter);

// While this lasts, pages that are deleted from are not overwritten with zeros.
class Unscrubbed {
 public:
  explicit Unscrubbed(SqliteConnection& database);
  ~Unscrubbed();
  Unscrubbed(const Unscrubbed&) = delete;
  Unscrubbed& operator=(const Unscrubbed&) = delete;

 private:
  SqliteConnection& database_;
};

}  // namespace guandu::storage

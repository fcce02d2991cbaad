// Private to storage.
#pragma once

#include <chrono>
#include <memory>
#include <unordered_map>

#include "storage/database.hpp"

struct pg_conn;
struct pg_result;

namespace guandu::storage {

// Once it has thrown Outage it stays closed until `connect`, so that no transaction is ever carried
// on in another session.
class PostgresConnection final : public Database {
 public:
  struct Manner {
    // Passes over a standby among the URL's hosts.
    bool writes = true;
    // A statement that takes longer counts as an outage; 0 for no limit.
    std::chrono::milliseconds patience{};
    // Run at the start of each session.
    std::string setup;
  };

  PostgresConnection(std::string url, Manner manner);
  PostgresConnection(const PostgresConnection&) = delete;
  PostgresConnection& operator=(const PostgresConnection&) = delete;

  bool is_connected() const { return connection_ != nullptr; }
  void connect();

  void execute(const char* sql, std::span<const Parameter> parameters,
               const OnRow& on_row) override;
  void run_script(const std::string& sql) override;
  const char* either(const char*, const char* for_postgres) const override { return for_postgres; }
  std::int64_t rows_changed_so_far() const override { return rows_changed_; }
  void stop_when(std::function<bool()> should_stop) override {
    should_stop_ = std::move(should_stop);
  }
  void roll_back_if_open() noexcept override;

  // One statement that is made at run time, in PostgreSQL's own SQL. Gives the columns' names.
  std::vector<std::string> execute_once(const std::string& sql,
                                        std::span<const Parameter> parameters, const OnRow& on_row);
  // Throws unless it is one statement that could be run.
  void parse(const std::string& sql);
  // `execute_once` for a query of any length, in a transaction, while `on_row` gives true.
  std::vector<std::string> browse(const std::string& sql, std::span<const Parameter> parameters,
                                  int rows_at_a_time,
                                  const std::function<bool(const Row&)>& on_row);
  // `sql` is a COPY FROM STDIN. `write` is called once, with a function that takes its text.
  using Send = std::function<void(std::string_view)>;
  void copy_in(const std::string& sql, const std::function<void(const Send&)>& write);

  // Whether one has come since the last call, or comes within that time.
  bool await_notification(std::chrono::milliseconds time);

 private:
  struct Finish {
    void operator()(pg_conn* connection) const;
  };
  struct Clear {
    void operator()(pg_result* result) const;
  };
  using Outcome = std::unique_ptr<pg_result, Clear>;
  using Deadline = std::chrono::steady_clock::time_point;

  pg_conn* session() const;
  // `sent` is what libpq's call has returned.
  Outcome await_outcome(int sent);
  void flush(Deadline deadline);
  void await_socket(bool to_write, Deadline deadline);
  Deadline next_deadline() const;
  void check(const pg_result* outcome);
  void read_rows(pg_result* outcome, const OnRow& on_row);
  void wake_the_nodes() noexcept;
  [[noreturn]] void lose(const std::string& why);

  std::string url_;
  Manner manner_;
  std::function<bool()> should_stop_;
  std::unique_ptr<pg_conn, Finish> connection_;
  // Of the statements that this session has prepared.
  std::unordered_map<const char*, std::string> names_;
  std::int64_t rows_changed_ = 0;
  // A bulletin has been written since the last notification.
  bool posted_ = false;
};

// What a node's sessions are called, so that the others can end them once it is given up for dead.
inline constexpr std::string_view node_session_prefix = "guandu node ";
void name_session(PostgresConnection& connection, std::int64_t node);

}  // namespace guandu::storage

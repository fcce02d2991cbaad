#include "storage/postgres/engine.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "storage/postgres/migrating.hpp"
#include "storage/postgres/tail.hpp"
#include "storage/schema.hpp"

namespace guandu::storage {
namespace {

constexpr std::chrono::seconds longest_statement{30};
constexpr std::chrono::milliseconds between_tries_to_connect{200};

// All of a node's rooms wait while its writer does, so it waits for a lock only briefly. Its plans
// are made once, and must not be those that suit a table which happens to be empty just then.
constexpr const char* writer_setup = R"(
  SET lock_timeout = '400ms'; SET idle_in_transaction_session_timeout = '60s';
  SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off;
  SET enable_hashjoin = off; SET enable_mergejoin = off)";

class PostgresWriting final : public WritingEngine {
 public:
  explicit PostgresWriting(const std::string& url)
      : database_(url, {.patience = longest_statement, .setup = writer_setup}) {}

  Transaction transaction() override { return {database_, journal_, leases_}; }

  void begin(std::span<const Lease* const> leases) override {
    leases_.forget();
    try {
      open_transaction();
    } catch (const Outage&) {
      // The session may have ended long ago, and nothing of this transaction is lost with it.
      connect_again();
      open_transaction();
    }
    leases_.read_ahead(leases);
  }

  bool shrink_log() override { return true; }

 private:
  void open_transaction() {
    if (database_.node.value_or(0) != 0 && named_for_ != database_.node) {
      name_session(database_, *database_.node);
      // If only this end has seen the last session die, the other still holds its locks.
      database_.run(
          "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = ? "
          "AND pid != pg_backend_pid() AND application_name = current_setting('application_name')",
          last_backend_);
      last_backend_ = *database_.find_integer("SELECT pg_backend_pid()");
      named_for_ = database_.node;
    }
    database_.run("BEGIN");
  }

  void connect_again() {
    if (std::chrono::steady_clock::now() < next_try_) throw Outage(last_refusal_);
    named_for_.reset();
    try {
      database_.connect();
    } catch (const SqlError& error) {
      next_try_ = std::chrono::steady_clock::now() + between_tries_to_connect;
      last_refusal_ = error.what();
      throw Outage(last_refusal_);
    }
  }

  PostgresConnection database_;
  PostgresJournal journal_{database_};
  Leases leases_{database_};
  std::optional<std::int64_t> named_for_;
  std::int64_t last_backend_ = 0;
  std::chrono::steady_clock::time_point next_try_;
  std::string last_refusal_;
};

class PostgresReading final : public ReadingEngine {
 public:
  explicit PostgresReading(const std::string& url) : database_(look_at_postgres(url)) {}

  Database& database() override { return *database_; }
  Journal& journal() override { return journal_; }
  std::vector<const char*> structural_checks() const override { return {}; }

 private:
  std::unique_ptr<PostgresConnection> database_;
  PostgresJournal journal_{*database_};
};

}  // namespace

std::unique_ptr<WritingEngine> write_to_postgres(const std::string& url) {
  PostgresConnection patient(url, {});
  migrate(patient);
  if (patient.find_text("SHOW fsync") == "off")
    spdlog::warn("PostgreSQL's fsync is off, so a loss of power can lose acknowledged moves");
  return std::make_unique<PostgresWriting>(url);
}

std::unique_ptr<ReadingEngine> read_from_postgres(const std::string& url) {
  return std::make_unique<PostgresReading>(url);
}

std::unique_ptr<PostgresConnection> look_at_postgres(const std::string& url) {
  // With that setting, a query that has been hung up on does not run to its end.
  auto database = std::make_unique<PostgresConnection>(
      url, PostgresConnection::Manner{.writes = false,
                                      .setup = "SET client_connection_check_interval = '200ms'"});
  database->run("BEGIN ISOLATION LEVEL REPEATABLE READ");
  require_latest_schema(schema_version_of(*database));
  return database;
}

}  // namespace guandu::storage

#include "storage/sqlite/engine.hpp"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <filesystem>
#include <utility>

#include "storage/schema.hpp"
#include "storage/sqlite/backup.hpp"
#include "storage/sqlite/file_access.hpp"
#include "storage/sqlite/file_lock.hpp"
#include "storage/sqlite/migrating.hpp"
#include "storage/sqlite/tail.hpp"

namespace guandu::storage {
namespace {

// A writable connection would checkpoint the log on closing, even of a file that we then refuse.
std::string vetted(const std::string& path) {
  const bool has_log = std::filesystem::exists(std::filesystem::canonical(path).string() + "-wal");
  SqliteConnection look(
      path, has_log ? SqliteConnection::Access::read_only : SqliteConnection::Access::frozen);
  schema_version_of(look);
  return path;
}

// A server that is killed between writing a commit and syncing it leaves the commit in the system's
// cache. The next reads it from there, and must not tell of it while a loss of power can undo it.
void sync_log(const SqliteConnection& database) {
  sqlite3_file* log = nullptr;
  sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                       static_cast<void*>(&log));
  if (log == nullptr || log->pMethods == nullptr) return;
  if (const int code = log->pMethods->xSync(log, SQLITE_SYNC_NORMAL); code != SQLITE_OK)
    throw SqlError(sqlite3_errstr(code));
}

class SqliteWriting final : public WritingEngine {
 public:
  SqliteWriting(const std::string& path, std::size_t tail_limit)
      : lock_(path),
        database_(vetted(path), SqliteConnection::Access::read_write),
        journal_(database_, tail_limit) {
    if (database_.find_text("PRAGMA journal_mode = WAL") != "wal") {
      throw SqlError("its file system does not support SQLite's WAL mode");
    }
    database_.run_script(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
        "PRAGMA journal_size_limit = 67108864");
    // Every room waits for a checkpoint, so many small ones are better than a few large ones.
    database_.run_script("PRAGMA wal_autocheckpoint = 256");
    if (const int version = schema_version_of(database_);
        version > 0 && version < latest_schema_version()) {
      const std::string copy = unused_file_name(path + ".schema-" + std::to_string(version));
      back_up(path, copy);
      spdlog::info("backed up to {} before migrating", copy);
    }
    migrate(database_);
    sync_log(database_);
    database_.on_update_or_delete("room", [this] { leases_.forget(); });
  }

  Transaction transaction() override { return {database_, journal_, leases_}; }

  // Epochs are remembered from one transaction to the next, unless another program has written.
  void begin(std::span<const Lease* const>) override {
    database_.run("BEGIN IMMEDIATE");
    const std::int64_t version = *database_.find_integer("PRAGMA data_version");
    if (std::exchange(data_version_, version) != version) leases_.forget();
  }

  bool shrink_log() override { return database_.truncate_log(); }

 private:
  FileLock lock_;
  SqliteConnection database_;
  SqliteJournal journal_;
  Leases leases_{database_};
  std::int64_t data_version_ = 0;
};

class SqliteReading final : public ReadingEngine {
 public:
  explicit SqliteReading(const std::string& path) : database_(look_at_sqlite(path)) {}

  Database& database() override { return *database_; }
  Journal& journal() override { return journal_; }
  std::vector<const char*> structural_checks() const override {
    return {"SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'",
            "SELECT format('row %s of %s refers to a missing %s', rowid, \"table\", parent) "
            "FROM pragma_foreign_key_check"};
  }

 private:
  std::unique_ptr<SqliteConnection> database_;
  SqliteJournal journal_{*database_, 0};
};

}  // namespace

std::unique_ptr<WritingEngine> write_to_sqlite(const std::string& path, std::size_t tail_limit) {
  if (const std::string obstacle = obstacle_to_database(path); !obstacle.empty())
    throw SqlError(obstacle);
  return std::make_unique<SqliteWriting>(path, tail_limit);
}

std::unique_ptr<ReadingEngine> read_from_sqlite(const std::string& path) {
  return std::make_unique<SqliteReading>(path);
}

std::unique_ptr<SqliteConnection> look_at_sqlite(const std::string& path) {
  if (!std::filesystem::exists(path)) throw SqlError("there is no such file");
  auto database = std::make_unique<SqliteConnection>(path, SqliteConnection::Access::read_only);
  database->run_script("PRAGMA temp_store = MEMORY; BEGIN");
  require_latest_schema(schema_version_of(*database));
  return database;
}

}  // namespace guandu::storage

#include "storage/writer.hpp"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <filesystem>
#include <thread>

#include "storage/backup.hpp"
#include "storage/schema.hpp"

namespace guandu::storage {
namespace {

// A writable connection would checkpoint the log on closing, even of a file that we then refuse.
std::string vetted(const std::string& path) {
  const bool has_log = std::filesystem::exists(std::filesystem::canonical(path).string() + "-wal");
  Database look(path, has_log ? Database::Access::read_only : Database::Access::frozen);
  schema_version_of(look);
  return path;
}

// A server that is killed between writing a commit and syncing it leaves the commit in the system's
// cache. The next reads it from there, and must not tell of it while a loss of power can undo it.
void sync_log(const Database& database) {
  sqlite3_file* log = nullptr;
  sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                       static_cast<void*>(&log));
  if (log == nullptr || log->pMethods == nullptr) return;
  if (const int code = log->pMethods->xSync(log, SQLITE_SYNC_NORMAL); code != SQLITE_OK)
    throw SqlError(sqlite3_errstr(code));
}

}  // namespace

Writer::Writer(const std::string& path, Post post, std::size_t tail_limit,
               std::chrono::microseconds commit_window)
    : lock_(path),
      database_(vetted(path), Database::Access::read_write),
      journal_(database_, tail_limit),
      post_(std::move(post)),
      commit_window_(commit_window) {
  if (database_.find_text("PRAGMA journal_mode = WAL") != "wal") {
    throw SqlError("its file system does not support SQLite's WAL mode");
  }
  database_.run_script(
      "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
      " PRAGMA journal_size_limit = 67108864");
  if (const int version = schema_version_of(database_);
      version > 0 && version < latest_schema_version()) {
    const std::string copy = unused_file_name(path + ".schema-" + std::to_string(version));
    back_up(path, copy);
    spdlog::info("backed up to {} before migrating", copy);
  }
  migrate(database_);
  sync_log(database_);
  service_time_at_opening_ = database_.find_integer("SELECT ms FROM service_clock").value_or(0);
}

void Writer::enqueue(std::unique_ptr<Job> job) {
  const std::scoped_lock lock(mutex_);
  if (queue_.empty()) post_([this] { drain(); });
  queue_.push_back(std::move(job));
}

void Writer::drain() {
  std::this_thread::sleep_until(next_commit_);
  Batch batch;
  {
    const std::scoped_lock lock(mutex_);
    batch.swap(queue_);
  }
  const auto began = std::chrono::steady_clock::now();
  const std::int64_t changed = database_.rows_changed_so_far();
  bool failed = false;
  try {
    while (!try_commit(batch)) {
      roll_back();
      journal_.note_rollback();
    }
    journal_.note_commit();
  } catch (const std::exception& error) {
    spdlog::error("commit failed: {}", error.what());
    roll_back();
    journal_.note_unknown_outcome();
    for (const auto& job : batch) job->failure = Failure{error.what()};
    failed = true;
  }
  const bool wrote = database_.rows_changed_so_far() != changed;
  if (watcher_) watcher_({std::chrono::steady_clock::now() - began, failed, wrote});
  // A sync costs as much as many commands, so a busy server spaces them. A lone player never waits.
  if (wrote && batch.size() + backlog() > 1) next_commit_ = began + commit_window_;
  for (const auto& job : batch) job->finish();
}

// False if it takes another try. A job that has failed is marked, so that the next leaves it out.
bool Writer::try_commit(Batch& batch) {
  database_.run("BEGIN IMMEDIATE");
  leases_.notice_outside_changes();
  Transaction transaction{database_, journal_, leases_};
  for (const auto& job : batch) {
    if (job->failure) continue;
    try {
      job->run(transaction);
    } catch (const StartOver&) {
      return false;
    } catch (const std::exception& error) {
      job->failure = Failure{error.what(), dynamic_cast<const Damage*>(&error) != nullptr};
      return false;
    }
  }
  try {
    journal_.finish_writing();
  } catch (const StartOver&) {
    return false;
  }
  database_.run("COMMIT");
  return true;
}

void Writer::roll_back() {
  database_.roll_back_if_open();
  leases_.forget();
}

}  // namespace guandu::storage

// The group-commit writer. Private to storage.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "storage/admin_store.hpp"
#include "storage/database.hpp"
#include "storage/file_lock.hpp"
#include "storage/journal.hpp"
#include "storage/leases.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

struct Transaction {
  Database& database;
  Journal& journal;
  Leases& leases;
};

// Runs whatever has queued up during the previous commit in one transaction, so that a busy server
// pays for one sync per batch. Reads go the same way: one connection sees everything in order.
class Writer {
 public:
  // Hands a task to the one thread that may use the connection.
  using Post = std::function<void(std::function<void()>)>;

  // Throws SqlError, having changed nothing, if the file cannot be used.
  Writer(const std::string& path, Post post, std::size_t tail_limit,
         std::chrono::microseconds commit_window);

  std::int64_t service_time_at_opening() const { return service_time_at_opening_; }

  // Safe from any thread. `work` may run more than once, since a neighbour's failure rolls the
  // batch back; it fails alone by throwing.
  template <typename Value, typename Work>
  void submit(Done<Value> done, Work work) {
    enqueue(std::make_unique<TypedJob<Value, Work>>(std::move(done), std::move(work)));
  }

  // For what cannot be done inside a transaction.
  void between_commits(std::function<void(Database&)> work) {
    post_([this, work = std::move(work)] { work(database_); });
  }
  void watch(std::function<void(const CommitReport&)> watcher) { watcher_ = std::move(watcher); }
  std::size_t backlog() {
    const std::scoped_lock lock(mutex_);
    return queue_.size();
  }

 private:
  struct Job {
    virtual ~Job() = default;
    virtual void run(Transaction& transaction) = 0;
    virtual void finish() = 0;

    std::optional<Failure> failure;
  };

  template <typename Value, typename Work>
  struct TypedJob final : Job {
    TypedJob(Done<Value> on_done, Work to_do) : done(std::move(on_done)), work(std::move(to_do)) {}
    void run(Transaction& transaction) override { value.emplace(work(transaction)); }
    void finish() override {
      if (failure) return done(std::move(*failure));
      done(std::move(*value));
    }

    Done<Value> done;
    Work work;
    std::optional<Value> value;
  };

  using Batch = std::vector<std::unique_ptr<Job>>;

  void enqueue(std::unique_ptr<Job> job);
  void drain();
  bool try_commit(Batch& batch);
  void roll_back();

  FileLock lock_;
  Database database_;
  Journal journal_;
  Leases leases_{database_};
  Post post_;
  std::chrono::microseconds commit_window_;
  std::chrono::steady_clock::time_point next_commit_;
  std::function<void(const CommitReport&)> watcher_;
  std::int64_t service_time_at_opening_ = 0;
  std::mutex mutex_;
  Batch queue_;
};

}  // namespace guandu::storage

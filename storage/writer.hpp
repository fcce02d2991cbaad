// The group-commit writer. Private to storage.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "storage/admin_store.hpp"
#include "storage/engine.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

// Runs whatever has queued up during the previous commit in one transaction, so that a busy server
// pays for one sync per batch. Reads go the same way: one connection sees everything in order.
class Writer {
 public:
  // Hands a task to the one thread that may use the connection.
  using Post = std::function<void(std::function<void()>)>;

  Writer(std::unique_ptr<WritingEngine> engine, Post post, std::chrono::microseconds commit_window);

  std::int64_t service_time_at_opening() const { return service_time_at_opening_; }

  // Safe from any thread. `work` may run more than once, since a neighbour's failure rolls the
  // batch back; it fails alone by throwing.
  template <typename Value, typename Work>
  void submit(Done<Value> done, Work work) {
    submit(Lease{}, std::move(done),
           [work = std::move(work)](Transaction& in, const std::string&) { return work(in); });
  }

  // The same for a room's owner. `work` is given the room's id too, and is not run at all once the
  // lease has ended.
  template <typename Value, typename Work>
  void submit(Lease lease, Done<Value> done, Work work) {
    auto job = std::make_unique<TypedJob<Value, Work>>(std::move(done), std::move(work));
    job->lease = std::move(lease);
    enqueue(std::move(job));
  }

  // From the next transaction on. See `Database::node`.
  void act_for(std::int64_t node) { node_ = node; }
  bool acts_for_a_node() const { return node_ != alone; }
  // Differs from call to call, unless the writer stays in the middle of one job or commit.
  std::uint64_t steps() { return busy_ ? steps_.load() : ++steps_; }

  void shrink_log(std::function<void(bool)> done) {
    post_([this, done = std::move(done)] { done(engine_->shrink_log()); });
  }
  void watch(std::function<void(const CommitReport&)> watcher) { watcher_ = std::move(watcher); }
  std::size_t backlog() {
    const std::scoped_lock lock(mutex_);
    return queue_.size();
  }

 private:
  static constexpr std::int64_t alone = -1;

  struct Job {
    virtual ~Job() = default;
    virtual void run(Transaction& transaction) = 0;
    virtual void finish() = 0;

    // With no room's id if it needs none.
    Lease lease;
    int clashes = 0;
    std::optional<Failure> failure;
  };

  template <typename Value, typename Work>
  struct TypedJob final : Job {
    TypedJob(Done<Value> on_done, Work to_do) : done(std::move(on_done)), work(std::move(to_do)) {}
    void run(Transaction& transaction) override { value.emplace(work(transaction, lease.room_id)); }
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
  void begin(const Batch& batch);
  bool try_commit(const Batch& batch, int& clashes);
  bool try_job(Job& job);
  void roll_back();

  std::unique_ptr<WritingEngine> engine_;
  Transaction in_ = engine_->transaction();
  Post post_;
  std::chrono::microseconds commit_window_;
  std::chrono::steady_clock::time_point next_commit_;
  std::function<void(const CommitReport&)> watcher_;
  std::int64_t service_time_at_opening_;
  std::atomic<std::int64_t> node_ = alone;
  std::atomic<std::uint64_t> steps_ = 0;
  std::atomic<bool> busy_ = false;
  // So that an outage is logged once, not for each batch that it fails.
  std::string last_outage_;
  std::mutex mutex_;
  Batch queue_;
};

}  // namespace guandu::storage

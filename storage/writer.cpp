#include "storage/writer.hpp"

#include <spdlog/spdlog.h>

#include <thread>
#include <utility>

namespace guandu::storage {
namespace {

// Every room of the node waits meanwhile, so whatever keeps clashing with another node gives up.
constexpr int most_clashes = 5;

}  // namespace

Writer::Writer(std::unique_ptr<WritingEngine> engine, Post post,
               std::chrono::microseconds commit_window)
    : engine_(std::move(engine)),
      post_(std::move(post)),
      commit_window_(commit_window),
      service_time_at_opening_(
          in_.database.find_integer("SELECT ms FROM service_clock").value_or(0)) {}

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
  const std::int64_t changed = in_.database.rows_changed_so_far();
  bool failed = false;
  busy_ = true;
  try {
    int clashes = 0;
    while (!try_commit(batch, clashes)) {
      roll_back();
      in_.journal.note_rollback();
    }
    in_.journal.note_commit();
    last_outage_.clear();
  } catch (const std::exception& error) {
    const bool outage = dynamic_cast<const Outage*>(&error) != nullptr;
    if (!outage || std::exchange(last_outage_, error.what()) != error.what())
      spdlog::error("commit failed: {}", error.what());
    roll_back();
    in_.journal.note_unknown_outcome();
    for (const auto& job : batch) job->failure = Failure{error.what()};
    failed = true;
  }
  busy_ = false;
  const bool wrote = in_.database.rows_changed_so_far() != changed;
  if (watcher_) watcher_({std::chrono::steady_clock::now() - began, failed, wrote});
  // A sync costs as much as many commands, so a busy server spaces them. A lone player never waits.
  if (wrote && batch.size() + backlog() > 1) next_commit_ = began + commit_window_;
  for (const auto& job : batch) job->finish();
}

void Writer::begin(const Batch& batch) {
  std::vector<const Lease*> leases;
  if (acts_for_a_node()) {
    in_.database.node = node_.load();
    for (const auto& job : batch) {
      if (!job->lease.room_id.empty() && !job->failure) leases.push_back(&job->lease);
    }
  }
  engine_->begin(leases);
}

// False if it takes another try.
bool Writer::try_commit(const Batch& batch, int& clashes) {
  begin(batch);
  for (const auto& job : batch) {
    if (!job->failure && !try_job(*job)) return false;
  }
  try {
    in_.journal.finish_writing();
    in_.database.run("COMMIT");
  } catch (const StartOver&) {
    return false;
  } catch (const Contention&) {
    if (++clashes == most_clashes) throw;
    return false;
  }
  return true;
}

// False if it has spoilt the transaction. A job that has failed is marked, so that the next try
// leaves it out.
bool Writer::try_job(Job& job) {
  if (in_.database.node) ++steps_;
  try {
    if (job.lease.room_id.empty() || in_.leases.holds(job.lease)) {
      job.run(in_);
    } else {
      job.failure = Failure{.message = "the room has another owner", .lease_ended = true};
    }
    return true;
  } catch (const StartOver&) {
    return false;
  } catch (const Outage&) {
    throw;
  } catch (const Contention& error) {
    if (++job.clashes == most_clashes) job.failure = Failure{error.what()};
  } catch (const std::exception& error) {
    job.failure = Failure{error.what(), dynamic_cast<const Damage*>(&error) != nullptr};
  }
  return false;
}

void Writer::roll_back() {
  in_.database.roll_back_if_open();
  in_.leases.forget();
}

}  // namespace guandu::storage

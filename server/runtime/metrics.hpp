#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "storage/admin_store.hpp"

namespace guandu::server {

// What the server counts, for Prometheus and for the admins' charts. Used from any thread.
class Metrics {
 public:
  // Real time, even under a fake executor: nothing but these figures depends on it.
  using Clock = std::chrono::steady_clock;

  // Since the server began.
  struct Totals {
    double commands = 0;
    double rejections = 0;
    double command_seconds = 0;
    double commits = 0;
    double commit_seconds = 0;
  };

  // What is measured when somebody asks.
  struct Levels {
    bool ready = false;
    std::int64_t connections = 0;
    std::int64_t rooms = 0;
    std::int64_t database_bytes = 0;
    std::int64_t wal_bytes = 0;
    std::vector<std::pair<std::string, std::size_t>> queues;
  };

  Metrics();
  ~Metrics();

  // Its answer is leaving now.
  void count_command(Clock::time_point arrived);
  void count_encoded_diff();
  void count_rejection(const std::string& code);
  void count_commit(const storage::CommitReport& commit);
  void count_damage();
  void count_failed_backup();
  void count_failed_reload();
  void note_backup(std::chrono::milliseconds unix_time);

  Totals totals() const;
  // In Prometheus's text format.
  std::string exposition(const Levels& levels);

 private:
  struct Families;
  std::unique_ptr<Families> families_;
};

}  // namespace guandu::server

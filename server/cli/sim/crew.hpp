#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "server/cli/sim/sim.hpp"

namespace guandu::cli {

// Runs a simulation's games on every core, with a progress bar on standard error.
class Crew {
 public:
  explicit Crew(const SimOptions& options);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  // Starts the bar afresh.
  void expect(std::string what, std::int64_t steps);
  // From any thread.
  void step();
  // Calls `job` with every number below `count`, in no order. Rethrows what the lowest one threw.
  void share(int count, const std::function<void(int)>& job) const;

 private:
  int threads_;
  bool shows_progress_;
  std::mutex mutex_;
  std::string what_;
  std::int64_t steps_ = 0;
  std::int64_t done_ = 0;
  std::string shown_;
};

}  // namespace guandu::cli

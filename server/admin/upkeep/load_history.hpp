#pragma once

#include <deque>
#include <mutex>
#include <vector>

#include "server/runtime/executor.hpp"
#include "server/runtime/metrics.hpp"

namespace guandu::admin {

// The last day's load, in memory. Used from any thread.
class LoadHistory {
 public:
  static constexpr server::Milliseconds interval{5000};

  struct Sample {
    server::Milliseconds unix_time{};
    server::Metrics::Totals totals;
    std::int64_t connections = 0;
    std::int64_t rooms = 0;
    std::int64_t wal_bytes = 0;
  };

  void add(const Sample& sample) {
    const std::scoped_lock lock(mutex_);
    if (std::ssize(samples_) == std::chrono::days(1) / interval) samples_.pop_front();
    samples_.push_back(sample);
  }

  // At most `most`, evenly spaced, oldest first. The newest is among them.
  std::vector<Sample> last(server::Milliseconds span, std::int64_t most) const {
    const std::scoped_lock lock(mutex_);
    const std::int64_t count = std::min<std::int64_t>(span / interval, std::ssize(samples_));
    if (count == 0) return {};
    const std::int64_t stride = (count + most - 1) / most;
    std::vector<Sample> picked;
    for (std::int64_t age = (count - 1) / stride * stride; age >= 0; age -= stride)
      picked.push_back(samples_[samples_.size() - 1 - age]);
    return picked;
  }

 private:
  mutable std::mutex mutex_;
  std::deque<Sample> samples_;
};

}  // namespace guandu::admin

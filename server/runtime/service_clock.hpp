#pragma once

#include <algorithm>
#include <mutex>
#include <optional>
#include <utility>

#include "server/runtime/executor.hpp"

namespace guandu::server {

// The time that deadlines count in. It carries on from where the last server left it, and stands
// still while nothing can be saved, so that no outage is charged to a player. Used from any thread.
class ServiceClock {
 public:
  ServiceClock(const Executor& source, Milliseconds stored)
      : source_(source), offset_(stored - source.uptime()) {}

  Milliseconds now() const {
    const std::scoped_lock lock(mutex_);
    return reading();
  }

  // Keeps it with the clock that nodes share, which moves on by no more than `reach` between two
  // heartbeats. From then on nothing else stops or starts it.
  void follow(Milliseconds shared, Milliseconds reach) {
    const std::scoped_lock lock(mutex_);
    bounds_ = {bounds_ ? reading() : shared, shared + reach};
    offset_ = shared - source_.uptime();
  }

  void set_running(bool running) {
    const std::scoped_lock lock(mutex_);
    if (running && stopped_at_) {
      offset_ = *stopped_at_ - source_.uptime();
      stopped_at_.reset();
    } else if (!running && !stopped_at_) {
      stopped_at_ = source_.uptime() + offset_;
    }
  }

 private:
  Milliseconds reading() const {
    const Milliseconds running = source_.uptime() + offset_;
    if (bounds_) return std::max(bounds_->first, std::min(running, bounds_->second));
    return stopped_at_.value_or(running);
  }

  const Executor& source_;
  mutable std::mutex mutex_;
  Milliseconds offset_;
  std::optional<Milliseconds> stopped_at_;
  std::optional<std::pair<Milliseconds, Milliseconds>> bounds_;
};

}  // namespace guandu::server

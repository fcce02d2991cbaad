#pragma once

#include <mutex>
#include <optional>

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
    return stopped_at_.value_or(source_.uptime() + offset_);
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
  const Executor& source_;
  mutable std::mutex mutex_;
  Milliseconds offset_;
  std::optional<Milliseconds> stopped_at_;
};

}  // namespace guandu::server

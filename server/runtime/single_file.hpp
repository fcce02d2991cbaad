#pragma once

#include <deque>
#include <mutex>
#include <utility>

#include "server/runtime/executor.hpp"

namespace guandu::server {

// Starts jobs one after another, in the order that they came. Used from any thread.
class SingleFile {
 public:
  // `start` is posted to `executor` in its turn, which lasts until somebody calls `leave`.
  void join(Executor& executor, Executor::Task start) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(busy_, true)) {
      waiting_.emplace_back(&executor, std::move(start));
    } else {
      executor.post(std::move(start));
    }
  }

  void leave() {
    const std::scoped_lock lock(mutex_);
    busy_ = !waiting_.empty();
    if (!busy_) return;
    waiting_.front().first->post(std::move(waiting_.front().second));
    waiting_.pop_front();
  }

 private:
  std::mutex mutex_;
  std::deque<std::pair<Executor*, Executor::Task>> waiting_;
  bool busy_ = false;
};

}  // namespace guandu::server

#pragma once

#include <deque>
#include <mutex>
#include <utility>

#include "server/runtime/executor.hpp"

namespace guandu::server {

// Starts jobs a few at a time, in the order that they came. Used from any thread.
class WaitingLine {
 public:
  explicit WaitingLine(int places) : free_places_(places) {}

  // `start` is posted to `executor` in its turn, which lasts until somebody calls `leave`.
  void join(Executor& executor, Executor::Task start) {
    const std::scoped_lock lock(mutex_);
    if (free_places_ == 0) {
      waiting_.emplace_back(&executor, std::move(start));
    } else {
      --free_places_;
      executor.post(std::move(start));
    }
  }

  void leave() {
    const std::scoped_lock lock(mutex_);
    if (waiting_.empty()) {
      ++free_places_;
      return;
    }
    waiting_.front().first->post(std::move(waiting_.front().second));
    waiting_.pop_front();
  }

 private:
  std::mutex mutex_;
  std::deque<std::pair<Executor*, Executor::Task>> waiting_;
  int free_places_;
};

}  // namespace guandu::server

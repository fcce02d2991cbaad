#pragma once

#include <atomic>
#include <future>
#include <map>
#include <mutex>
#include <vector>

#include "server/net/event_loop.hpp"

namespace guandu::test {

// A real thread with real sockets, whose time passes only when a test says so.
class FakeTimeLoop final : public net::EventLoop {
 public:
  ~FakeTimeLoop() override { stop(); }

  void after(server::Milliseconds delay, Task task) override {
    const std::scoped_lock lock(mutex_);
    timers_.emplace(uptime() + delay, std::move(task));
  }
  server::Milliseconds uptime() const override { return uptime_; }

  // In one leap. Returns when the timers that fell due have run.
  void advance(server::Milliseconds time) {
    run([&] {
      uptime_ = uptime() + time;
      for (const Task& task : take_due()) task();
    });
  }

  // On the loop's thread, and waits for it.
  void run(const Task& task) {
    const auto done = std::make_shared<std::promise<void>>();
    post([&task, done] {
      task();
      done->set_value();
    });
    done->get_future().wait();
  }

  std::size_t timers() const {
    const std::scoped_lock lock(mutex_);
    return timers_.size();
  }

 private:
  std::vector<Task> take_due() {
    const std::scoped_lock lock(mutex_);
    std::vector<Task> due;
    while (!timers_.empty() && timers_.begin()->first <= uptime()) {
      due.push_back(std::move(timers_.extract(timers_.begin()).mapped()));
    }
    return due;
  }

  std::atomic<server::Milliseconds> uptime_{std::chrono::hours(1)};
  mutable std::mutex mutex_;
  std::multimap<server::Milliseconds, Task> timers_;
};

}  // namespace guandu::test

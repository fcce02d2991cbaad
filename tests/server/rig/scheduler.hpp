#pragma once

#include <deque>
#include <map>
#include <random>

#include "server/runtime/executor.hpp"

namespace guandu::test {

// Stands in for every thread of a server, on fake time. Each keeps its own order; a seed decides
// how they interleave.
class Scheduler {
 public:
  explicit Scheduler(int seed) : engine_(static_cast<std::uint32_t>(seed)) {}

  class Thread final : public server::Executor {
   public:
    explicit Thread(Scheduler& scheduler) : scheduler_(scheduler) {}
    void post(Task task) override { tasks_.push_back(std::move(task)); }
    void after(server::Milliseconds delay, Task task) override {
      timers_.emplace(now() + delay, std::move(task));
    }
    server::Milliseconds now() const override { return scheduler_.now_; }
    server::Milliseconds uptime() const override { return now(); }
    // A paused thread keeps its tasks for later.
    void pause(bool paused) { paused_ = paused; }

   private:
    friend Scheduler;
    Scheduler& scheduler_;
    std::deque<Task> tasks_;
    std::multimap<server::Milliseconds, Task> timers_;
    bool paused_ = false;
  };

  Thread& add_thread() { return threads_.emplace_back(*this); }
  // Runs one task; false if there is none.
  bool step();
  void advance(server::Milliseconds time);
  void drop_everything();
  std::size_t timers() const;
  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }

 private:
  std::mt19937 engine_;
  std::deque<Thread> threads_;
  server::Milliseconds now_{1'000'000};
};

}  // namespace guandu::test

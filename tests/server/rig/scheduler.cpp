#include "tests/server/rig/scheduler.hpp"

#include <vector>

namespace guandu::test {

bool Scheduler::step() {
  std::vector<Thread*> ready;
  for (Thread& thread : threads_) {
    if (!thread.paused_ && !thread.tasks_.empty()) ready.push_back(&thread);
  }
  if (ready.empty()) return false;
  auto& tasks = ready[below(static_cast<int>(ready.size()))]->tasks_;
  const server::Executor::Task task = std::move(tasks.front());
  tasks.pop_front();
  task();
  return true;
}

void Scheduler::advance(server::Milliseconds time) {
  now_ += time;
  for (Thread& thread : threads_) {
    while (!thread.timers_.empty() && thread.timers_.begin()->first <= now_) {
      thread.post(std::move(thread.timers_.extract(thread.timers_.begin()).mapped()));
    }
  }
}

std::size_t Scheduler::timers() const {
  std::size_t count = 0;
  for (const Thread& thread : threads_) count += thread.timers_.size();
  return count;
}

void Scheduler::drop_everything() {
  for (Thread& thread : threads_) {
    thread.tasks_.clear();
    thread.timers_.clear();
  }
}

}  // namespace guandu::test

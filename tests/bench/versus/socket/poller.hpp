#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <vector>

namespace guandu::bench {

using Clock = std::chrono::steady_clock;

// One thread's epoll loop. What a callback throws comes out of `run_until`; a callback must not
// run the loop itself.
class Poller {
 public:
  class Watcher {
   public:
    virtual ~Watcher() = default;
    virtual void on_ready(bool readable, bool writable) = 0;
  };

  Poller();
  ~Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;

  // Watches for input, and also for room to write if `writing`. Call again to change that.
  void watch(int descriptor, Watcher& watcher, bool writing);
  // Before the descriptor is closed.
  void forget(int descriptor);
  void at(Clock::time_point time, std::function<void()> task);

  // Throws, naming `what`, if that takes longer than `patience`.
  void run_until(std::string_view what, const std::function<bool()>& done,
                 Clock::duration patience = std::chrono::minutes(2));
  void run_for(Clock::duration time);

 private:
  struct Slot {
    Watcher* watcher = nullptr;
    // Tells a descriptor from an earlier one of its number, whose events may still be in hand.
    std::uint32_t generation = 0;
  };

  void run_once(Clock::time_point deadline);

  int epoll_;
  std::vector<Slot> slots_;
  std::multimap<Clock::time_point, std::function<void()>> timers_;
};

// Throws `errno` as a std::system_error if `result` is negative.
int checked(int result, const char* what);

}  // namespace guandu::bench

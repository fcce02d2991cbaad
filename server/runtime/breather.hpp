#pragma once

#include <chrono>
#include <thread>

namespace guandu::server {

// For long work on a background thread. However nice that is, the kernel may leave it the core
// until the next tick, milliseconds after a player's command has come. A sleep gives it up at once.
class Breather {
 public:
  void pause_if_due() {
    if (Clock::now() - rested_ < longest_stretch) return;
    std::this_thread::sleep_for(std::chrono::microseconds(1));
    rested_ = Clock::now();
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::microseconds longest_stretch{150};

  Clock::time_point rested_ = Clock::now();
};

}  // namespace guandu::server

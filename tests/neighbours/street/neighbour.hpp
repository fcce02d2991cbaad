#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <string>
#include <vector>

#include "tests/neighbours/street/line.hpp"

namespace guandu::test {

// What some sockets at one address do. Each starts over whenever its connection ends.
struct Habit {
  House house;
  int sockets = 1;
  // Each is sent once something has come in answer to the one before.
  std::vector<std::string> opening;
  // Then sent again and again, as fast as the server takes it. Without one the socket lingers.
  std::string refrain;
  // The refrain follows the last of the opening without waiting for an answer.
  bool unanswered = false;
  bool reads = true;
  // Instead of any refrain.
  bool hangs_up = false;
};

struct Mischief {
  std::vector<Habit> habits;
  // What takes more wit than a habit. Each is done again and again, on a thread of its own.
  std::vector<std::function<void()>> deeds;
  // If set, the server has only this many more descriptors meanwhile.
  int descriptors_left = 0;
  // Between one step of all its habits and the next.
  std::chrono::milliseconds pause{};
};

class Server;

// Makes mischief until it is told to leave, on threads that stand back for the test's own.
class Neighbour {
 public:
  Neighbour(Server& server, const Mischief& mischief);
  ~Neighbour();
  Neighbour(const Neighbour&) = delete;
  Neighbour& operator=(const Neighbour&) = delete;

  // Every habit has got to the end of its opening, and every deed has been done once.
  bool is_at_it() const { return yet_to_begin_ == 0; }
  // Throws what any of its threads has thrown.
  void check();
  // Waits for the deeds under way.
  void leave();

 private:
  void keep_habits(const Mischief& mischief);
  void start(std::function<void()> work);

  Server& server_;
  std::atomic<bool> leaving_ = false;
  std::atomic<std::size_t> yet_to_begin_;
  std::vector<std::future<void>> threads_;
};

}  // namespace guandu::test

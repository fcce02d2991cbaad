#pragma once

#include <functional>

namespace guandu::bench {

using Then = std::function<void()>;

// A room of either server, with its clients. A refusal or a lost socket throws out of the poller.
class Table {
 public:
  virtual ~Table() = default;

  // Makes a room, in place of any earlier one, and brings it to its first move.
  virtual void open(Then then) = 0;
  // Plays one command. `then` is called once all the clients hold what it changed.
  virtual void play(Then then) = 0;
  // The game is near its last turn, and has to be opened anew.
  virtual bool is_worn() const { return false; }
};

}  // namespace guandu::bench

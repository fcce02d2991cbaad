#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "server/runtime/executor.hpp"

namespace guandu::server {

// Tells listeners on any thread that something has been committed. A ring says no more than that:
// whoever hears it reads the store.
class Switchboard {
 public:
  // Listening ends when this is dropped.
  using Line = std::shared_ptr<void>;

  Switchboard();

  // `on_ring` runs on `executor`, whose thread is also the one to drop the line.
  Line listen(const std::string& topic, Executor& executor, std::function<void()> on_ring);
  void ring(const std::string& topic);
  // For when it is not known what has changed.
  void ring_all();
  // On every topic so far.
  std::uint64_t rings() const;

  // `tap` hears each `ring`, on the ringer's thread, to pass it on to other nodes. What comes from
  // those is for `ring_here`, which it does not hear.
  void set_tap(std::function<void(const std::string& topic)> tap);
  void ring_here(const std::string& topic);

 private:
  struct Exchange;
  struct Listener;
  // Shared, for a socket can outlast the server's other parts.
  std::shared_ptr<Exchange> exchange_;
};

}  // namespace guandu::server

#pragma once

#include <list>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/net/listener.hpp"
#include "server/net/share.hpp"

namespace guandu::net {

// A connection that its lane keeps an eye on, so that it has no timer that could outlive it.
class Watched {
 public:
  virtual ~Watched() = default;
  virtual void check(server::Milliseconds uptime) = 0;
  // The memory that it holds for a peer who has yet to read it.
  virtual std::size_t unsent_bytes() const = 0;
  // Ends it without a word.
  virtual void drop() = 0;
};

// One I/O thread and the connections that live on it. Used on that thread.
class Lane {
 public:
  Lane(EventLoop& thread, const Settings& settings) : loop(thread), settings_(settings) {}

  // From now on checks each connection once a second.
  void keep_watch();

  // Null for a peer that has no limit.
  std::shared_ptr<Share> share_of(const server::Peer& peer);

  // A connection has taken on that much to send. Any connection may be dropped during the call.
  void note_unsent(std::size_t bytes) {
    unsent_at_most_ += bytes;
    if (unsent_at_most_ > settings_.max_total_queued_bytes) drop_slowest_readers();
  }

  EventLoop& loop;
  std::list<std::weak_ptr<Watched>> watched;
  std::list<std::weak_ptr<server::Connection>> sockets;

 private:
  void drop_slowest_readers();

  const Settings& settings_;
  // An address is remembered for as long as it has a connection or a debt.
  std::unordered_map<std::string, std::shared_ptr<Share>> shares_;
  // What has been sent is not taken off, so only a count tells how much is really left.
  std::size_t unsent_at_most_ = 0;
};

}  // namespace guandu::net

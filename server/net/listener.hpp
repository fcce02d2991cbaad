#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/net/event_loop.hpp"
#include "server/net/peer.hpp"
#include "server/runtime/connection.hpp"
#include "server/runtime/http_call.hpp"
#include "shared/base/lookup.hpp"

namespace guandu::net {

struct Settings {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  // Empty, or a path such as `/games/tactics` with no slash at its end.
  std::string base_path;
  // Pages that may open sockets, beside those served from the address that they connect to.
  std::vector<std::string> allowed_origins;
  // Whose X-Forwarded-For is believed.
  std::vector<AddressRange> trusted_proxies;
  std::size_t max_message_bytes = std::size_t{64} * 1024;
  // A reader this far behind is dropped, and gets a fresh snapshot when it comes back.
  std::size_t max_queued_bytes = std::size_t{16} * 1024 * 1024;
  // The same for all the readers of one I/O thread together; those furthest behind go first.
  std::size_t max_total_queued_bytes = std::size_t{64} * 1024 * 1024;
  // For these four, 0 lifts the limit.
  int sockets_per_address = 100;
  int http_connections_per_address = 100;
  // Of an I/O thread's time. Beyond it, what the address sends is left unread for a while.
  int percent_per_address = 5;
  // New connections, for each I/O thread. Local peers are not counted.
  int arrivals_per_second = 1000;
  // After a restart everybody is a newcomer, and there is no play to protect.
  server::Milliseconds unpaced_start{10'000};
  // A socket is pinged after this much silence, and has as long again to answer. The default is
  // well inside the idle limit of common proxies.
  server::Milliseconds heartbeat{25'000};
  // For an HTTP request to arrive and its response to leave.
  server::Milliseconds time_for_a_request{30'000};
  // What another node shows when it relays a socket to this one; empty if there are none.
  std::string relay_key;
  // The web client, by path.
  ById<std::string> files;
};

struct OtherNode {
  // HOST:PORT.
  std::string address;
  std::string relay_key;
};

// How sockets reach the rest of the server.
struct Gateway {
  // Which I/O thread owns a room.
  std::function<std::size_t(const std::string& room_id)> thread_of;
  // Called on the connection's thread. No room means the lobby.
  std::function<std::shared_ptr<server::Endpoint>(const std::optional<std::string>& room_id,
                                                  server::Executor& thread,
                                                  std::weak_ptr<server::Connection> connection)>
      open;
  // For the admin API and the metrics. `check` gives the refusal, if any, before the body is read.
  std::function<std::optional<server::HttpAnswer>(const server::HttpCall&)> check;
  // The callback may be called on any thread.
  std::function<void(server::HttpCall, std::function<void(server::HttpAnswer)>)> serve;
  std::function<bool()> can_commit = [] { return true; };
  // The node that a Redirect's route names, unless that is this one or has gone.
  std::function<std::optional<OtherNode>(const std::string& route)> find_node =
      [](const std::string&) { return std::nullopt; };
  std::function<bool(const Address&)> is_a_node = [](const Address&) { return false; };
};

struct Site;
class Entrance;

// Serves HTTP and WebSocket on one port. The threads have to be stopped before it is destroyed.
class Listener {
 public:
  // Throws std::runtime_error if it cannot listen there.
  Listener(Settings settings, const std::vector<EventLoop*>& threads, Gateway gateway);
  ~Listener();

  std::uint16_t port() const;
  void start();
  // Takes no more players, asks those who are here to come back, and gives them a moment to hear.
  void drain();
  bool is_draining() const;
  int open_sockets() const;

 private:
  std::unique_ptr<Site> site_;
  std::unique_ptr<Entrance> entrance_;
};

}  // namespace guandu::net

// The seam between the network and everything else. Both sides are used on one thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "guandu/v1/wire.pb.h"

namespace guandu::server {

// WebSocket close codes.
enum class Closing : std::uint16_t {
  going_away = 1001,
  bad_frame = 1007,
  refused = 1008,
  try_again = 1013,
};

// Who is at the other end.
struct Peer {
  // What per-address limits count by: an IPv4 address, or the /64 of an IPv6 one.
  std::string address;
  // From this machine, with no proxy in between. Per-address limits do not apply.
  bool local = false;
};

class Connection {
 public:
  virtual ~Connection() = default;
  virtual const Peer& peer() const = 0;
  // `frame` is an encoded ServerFrame. Frames that queue up may be joined into one.
  virtual void send(std::string frame) = 0;
  // After what has been sent. The endpoint is told later, never during this call.
  virtual void close(Closing why) = 0;
  // Counts work that is done for this peer elsewhere against its address's share of the server.
  virtual void charge(std::chrono::microseconds /*work*/) {}
  // Leaves what the peer sends unread for a moment.
  virtual void rest() {}
};

// What a connection talks to, and keeps alive.
class Endpoint {
 public:
  virtual ~Endpoint() = default;
  virtual void on_open() = 0;
  virtual void on_message(const v1::ClientMessage& message) = 0;
  // Something came that is no ClientMessage.
  virtual void on_garbage() = 0;
  virtual void on_closed() = 0;
};

// With one field set, such as `&v1::ServerMessage::mutable_games`.
template <typename Content>
v1::ServerMessage message_of(Content* (v1::ServerMessage::*field)(), Content content = {}) {
  v1::ServerMessage message;
  *(message.*field)() = std::move(content);
  return message;
}

// A ServerFrame of one message. Protobuf reads frames laid end to end as one frame of them all.
void append_frame(std::string& frames, const v1::ServerMessage& message);
std::string frame_of(v1::ServerMessage message, std::uint32_t request_id = 0);
std::string frame_of(v1::Error error, std::uint32_t request_id = 0);

}  // namespace guandu::server

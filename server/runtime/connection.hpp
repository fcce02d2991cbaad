// The seam between the network and everything else. Both sides are used on one thread.
#pragma once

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

class Connection {
 public:
  virtual ~Connection() = default;
  // `frame` is an encoded ServerFrame. Frames that queue up may be joined into one.
  virtual void send(std::string frame) = 0;
  // After what has been sent. The endpoint is told later, never during this call.
  virtual void close(Closing why) = 0;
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

// A ServerFrame of one message. Protobuf reads frames laid end to end as one frame of them all.
std::string frame_of(v1::ServerMessage message, std::uint32_t request_id = 0);
std::string frame_of(v1::Error error, std::uint32_t request_id = 0);

}  // namespace guandu::server

#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tests/sim/core/crowd/scene.hpp"

namespace guandu::sim {

// A client's way to the lobby or a room, over one socket after another. It has one request at a
// time, and sends it again until it is answered.
class Line {
 public:
  // `listener` hears every message.
  Line(Scene& scene, std::string room_id, v1::Hello hello, Socket::Listener listener);
  ~Line() { abandon(); }
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;

  // Connects or resends, if need be. False if there was no need, or it has to wait.
  bool keep_up();
  bool is_ready() const { return is_connected() && welcomed_ && !request_; }
  void ask(v1::ClientMessage request);
  // False if it had no socket.
  bool hang_up();

  const Screen& screen() const { return socket_->screen(); }
  const std::string& token() const { return hello_.token(); }
  int sockets_opened() const { return sockets_opened_; }

 private:
  bool is_connected() const { return socket_ && socket_->is_open(); }
  void abandon() const;
  void write_request();
  void hear(const v1::ServerMessage& message);

  Scene& scene_;
  std::string room_id_;
  v1::Hello hello_;
  Socket::Listener listener_;
  std::shared_ptr<Socket> socket_;
  std::optional<v1::ClientMessage> request_;
  int sockets_opened_ = 0;
  std::uint32_t last_request_id_ = 0;
  int answers_awaited_ = 0;
  bool welcomed_ = false;
  bool is_barred_ = false;
  server::Milliseconds throttled_until_{};
};

}  // namespace guandu::sim

#pragma once

#include "guandu/v1/wire.pb.h"
#include "tests/bench/versus/socket/web_socket.hpp"

namespace guandu::bench {

// Either kind of Guandu socket.
class Client : WebSocket::Listener {
 public:
  explicit Client(Poller& poller) : socket_(poller, *this) {}

  void close() { socket_.close(); }

 protected:
  void greet(std::uint16_t port, std::string_view target, const v1::Hello& hello);
  void send(const v1::ClientMessage& message);
  void send_encoded(std::string_view message) { socket_.send(message); }

  // The frame lasts as long as the call.
  virtual void on_frame(const v1::ServerFrame& frame) = 0;
  // Throws.
  void on_lost(const std::string& why) override;

 private:
  void on_open() override { socket_.send(hello_); }
  void on_message(std::string_view bytes) override;

  WebSocket socket_;
  std::string hello_;
};

[[noreturn]] void throw_refusal(const v1::Error& error);

}  // namespace guandu::bench

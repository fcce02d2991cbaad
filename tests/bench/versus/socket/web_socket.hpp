#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tests/bench/versus/socket/poller.hpp"

namespace guandu::bench {

// A WebSocket client for loopback that costs one system call a message, so that a load made of them
// is cheaper than the server under it.
class WebSocket final : Poller::Watcher {
 public:
  // Its calls may send, close and connect again, but not destroy the socket.
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void on_open() = 0;
    // The bytes last as long as the call.
    virtual void on_message(std::string_view bytes) = 0;
    // Not called for the client's own `close`.
    virtual void on_lost(const std::string& why) = 0;
  };

  WebSocket(Poller& poller, Listener& listener) : poller_(poller), listener_(listener) {}
  ~WebSocket() override { close(); }
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;

  // From 127.0.0.`source`, in place of any earlier connection. With 0, sockets take eight addresses
  // in turn, because finding a free port gets slow once half of an address's are taken.
  void connect(std::uint16_t port, std::string_view target, std::uint8_t source = 0);
  // One binary message, after `on_open`.
  void send(std::string_view bytes);
  // At once, with no closing handshake.
  void close();

 private:
  void on_ready(bool readable, bool writable) override;
  void receive();
  // Each returns how many bytes it has used: 0 if more are needed.
  std::size_t take_handshake(std::string_view bytes);
  std::size_t take_frame(std::string_view bytes);
  void send_frame(std::uint8_t opcode, std::string_view payload);
  void flush();
  void lose(const std::string& why);

  Poller& poller_;
  Listener& listener_;
  int descriptor_ = -1;
  // Rises with each `close`.
  std::uint32_t connection_ = 0;
  bool upgraded_ = false;
  bool blocked_ = false;
  std::string unread_;
  std::string fragments_;
  std::string unsent_;
};

}  // namespace guandu::bench

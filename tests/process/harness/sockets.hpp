#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace guandu::test {

using Headers = std::map<std::string, std::string>;

// Either end of a loopback WebSocket, with no manners beyond the framing. It reads only when asked.
class WebSocket {
 public:
  // The handshake may be declined: see `status`.
  WebSocket(std::uint16_t port, const std::string& target, const Headers& headers = {});
  WebSocket(WebSocket&&) noexcept;
  ~WebSocket();

  // Of the server's answer to the handshake.
  unsigned status() const;
  std::string subprotocol() const;
  // Of the client's handshake, on an accepted socket.
  std::string target() const;

  void send(const std::string& bytes);
  void send_text(const std::string& text);
  // Nothing once the other end has closed.
  std::optional<std::string> receive();
  bool received_text() const;
  // After the end; 0 if there was no closing handshake.
  int close_code() const;
  // Ends the connection without a word, as a dying machine's kernel would.
  void drop();

 private:
  friend class WebSocketListener;
  struct State;
  WebSocket();
  void write(const std::string& bytes);

  std::unique_ptr<State> state_;
};

// Lets a test play the server.
class WebSocketListener {
 public:
  WebSocketListener();
  ~WebSocketListener();

  std::uint16_t port() const;
  WebSocket accept();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Writes `bytes` to a loopback port, and returns all that comes back before the connection ends.
std::string exchange_bytes(std::uint16_t port, const std::string& bytes);
// The whole response, from its status line on.
std::string http_get(std::uint16_t port, const std::string& target);

}  // namespace guandu::test

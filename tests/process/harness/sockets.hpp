#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace guandu::test {

using Headers = std::multimap<std::string, std::string>;

// Connections come from 127.0.0.N, which lets one machine play several.
struct From {
  std::uint8_t last_byte = 1;
};

// Either end of a loopback WebSocket, with no manners beyond the framing. It reads only when asked.
class WebSocket {
 public:
  // The handshake may be declined: see `status`.
  WebSocket(std::uint16_t port, const std::string& target, const Headers& headers = {},
            From from = {});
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
  // Returns once each end has dealt with all that the other had sent, pings included. False if the
  // socket ends, or a message comes, instead.
  bool sync();
  int pings_received() const;
  bool received_text() const;
  // After the end; 0 if there was no closing handshake.
  int close_code() const;
  // The kernel would otherwise grow it to many megabytes for a reader that stalls.
  void fix_receive_buffer();
  // Ends the connection without a word, as a dying machine's kernel would.
  void drop();

 private:
  friend class WebSocketListener;
  struct State;
  WebSocket();
  void start_reading();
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

// A TCP connection to a loopback port.
class RawSocket {
 public:
  explicit RawSocket(std::uint16_t port, From from = {});
  RawSocket(RawSocket&&) noexcept;
  ~RawSocket();

  void send(const std::string& bytes);
  std::string receive_until(const std::string& ending);
  std::string receive_to_end();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The bytes that ask for a WebSocket. `more_lines` are headers, each with its line end.
std::string upgrade_request(const std::string& target, const std::string& more_lines = "");
// Writes `bytes` to a loopback port, and returns all that comes back before the connection ends.
std::string exchange_bytes(std::uint16_t port, const std::string& bytes);
// The whole response, from its status line on.
std::string http_get(std::uint16_t port, const std::string& target);

}  // namespace guandu::test

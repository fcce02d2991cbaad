#include "tests/bench/versus/socket/web_socket.hpp"

#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "tests/bench/versus/socket/loopback.hpp"

namespace guandu::bench {
namespace {

constexpr std::uint8_t final_bit = 0x80;
constexpr std::uint8_t masked_bit = 0x80;
constexpr std::uint8_t binary_opcode = 2;
constexpr std::uint8_t close_opcode = 8;
constexpr std::uint8_t ping_opcode = 9;
constexpr std::uint8_t pong_opcode = 10;
// Not zero, for which a server may skip the unmasking that a browser's frames cost it.
constexpr std::string_view mask = "\x37\xfa\x21\x3d";

std::size_t read_big_endian(std::string_view bytes) {
  std::size_t value = 0;
  for (const char byte : bytes) value = value << 8 | static_cast<std::uint8_t>(byte);
  return value;
}

void append_big_endian(std::string& out, std::size_t value, int bytes) {
  while (bytes-- > 0) out += static_cast<char>(value >> 8 * bytes);
}

}  // namespace

void WebSocket::connect(std::uint16_t port, std::string_view target, std::uint8_t source) {
  static thread_local unsigned connections = 0;
  close();
  if (source == 0) source = static_cast<std::uint8_t>(1 + connections++ % 8);
  descriptor_ = connect_to_loopback(port, source);
  poller_.watch(descriptor_, *this, false);
  unsent_ = fmt::format(
      "GET {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Key: AAECAwQFBgcICQoLDA0ODw==\r\nSec-WebSocket-Version: 13\r\n\r\n",
      target, port);
  flush();
}

void WebSocket::send(std::string_view bytes) { send_frame(binary_opcode, bytes); }

void WebSocket::close() {
  if (descriptor_ < 0) return;
  poller_.forget(descriptor_);
  ::close(std::exchange(descriptor_, -1));
  ++connection_;
  upgraded_ = blocked_ = false;
  unread_.clear();
  fragments_.clear();
  unsent_.clear();
}

void WebSocket::on_ready(bool readable, bool writable) {
  if (writable) flush();
  if (readable) receive();
}

void WebSocket::receive() {
  static thread_local std::array<char, 65536> buffer;
  const ssize_t size = recv(descriptor_, buffer.data(), buffer.size(), 0);
  if (size < 0 && errno == EAGAIN) return;
  if (size <= 0) {
    lose(size == 0 ? "the connection ended" : std::generic_category().message(errno));
    return;
  }
  std::string_view bytes(buffer.data(), size);
  std::string joined;
  if (!unread_.empty()) {
    joined = std::exchange(unread_, {}).append(bytes);
    bytes = joined;
  }
  const std::uint32_t connection = connection_;
  for (std::size_t used = 1; used > 0 && !bytes.empty(); bytes.remove_prefix(used)) {
    used = upgraded_ ? take_frame(bytes) : take_handshake(bytes);
    if (connection != connection_) return;
  }
  unread_ = bytes;
}

std::size_t WebSocket::take_handshake(std::string_view bytes) {
  const std::size_t end = bytes.find("\r\n\r\n");
  if (end == std::string_view::npos) return 0;
  if (bytes.starts_with("HTTP/1.1 101")) {
    upgraded_ = true;
    listener_.on_open();
  } else {
    lose(fmt::format("the upgrade got {}", bytes.substr(0, bytes.find('\r'))));
  }
  return end + 4;
}

std::size_t WebSocket::take_frame(std::string_view bytes) {
  if (bytes.size() < 2) return 0;
  std::size_t length = bytes[1] & 0x7f;
  const std::size_t header = length < 126 ? 2 : length == 126 ? 4 : 10;
  if (bytes.size() < header) return 0;
  if (header > 2) length = read_big_endian(bytes.substr(2, header - 2));
  if (bytes.size() - header < length) return 0;

  const std::string_view payload = bytes.substr(header, length);
  const int opcode = bytes[0] & 0x0f;
  if (opcode == close_opcode) {
    lose(fmt::format("closed with code {}", read_big_endian(payload.substr(0, 2))));
  } else if (opcode == ping_opcode) {
    send_frame(pong_opcode, payload);
  } else if (opcode == pong_opcode) {
    // A peer may send one unasked.
  } else if ((bytes[0] & final_bit) == 0) {
    fragments_ += payload;
  } else if (fragments_.empty()) {
    listener_.on_message(payload);
  } else {
    listener_.on_message(std::exchange(fragments_, {}).append(payload));
  }
  return header + length;
}

void WebSocket::send_frame(std::uint8_t opcode, std::string_view payload) {
  if (descriptor_ < 0) return;
  const std::size_t length = payload.size();
  unsent_ += static_cast<char>(final_bit | opcode);
  unsent_ += static_cast<char>(masked_bit | (length < 126 ? length : length < 65536 ? 126 : 127));
  if (length >= 126) append_big_endian(unsent_, length, length < 65536 ? 2 : 8);
  unsent_ += mask;
  for (std::size_t i = 0; i < length; ++i) unsent_ += static_cast<char>(payload[i] ^ mask[i % 4]);
  if (!blocked_) flush();
}

// A failure is left for `receive` to report, so that no listener is called from within `send`.
void WebSocket::flush() {
  const ssize_t sent = ::send(descriptor_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  if (sent > 0) unsent_.erase(0, sent);
  if (std::exchange(blocked_, !unsent_.empty()) != !unsent_.empty()) {
    poller_.watch(descriptor_, *this, blocked_);
  }
}

void WebSocket::lose(const std::string& why) {
  close();
  listener_.on_lost(why);
}

}  // namespace guandu::bench

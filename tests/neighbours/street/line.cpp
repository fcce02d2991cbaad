#include "tests/neighbours/street/line.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "tests/process/harness/patience.hpp"

namespace guandu::test {
namespace {

sockaddr_in ipv4(std::uint32_t address, std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(address)}};
}

template <typename Value>
void set_option(int descriptor, int level, int name, const Value& value) {
  setsockopt(descriptor, level, name, &value, sizeof value);
}

}  // namespace

Line::Line(std::uint16_t port, House from)
    : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
  set_option(descriptor_, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, 1);
  set_option(descriptor_, IPPROTO_TCP, TCP_NODELAY, 1);
  set_option(descriptor_, SOL_SOCKET, SO_LINGER, linger{1, 0});
  // The kernel would otherwise grow both to megabytes, and hide who has stopped reading.
  set_option(descriptor_, SOL_SOCKET, SO_RCVBUF, 64 * 1024);
  set_option(descriptor_, SOL_SOCKET, SO_SNDBUF, 64 * 1024);
  const sockaddr_in source = ipv4(0x7F01'0000 + from.number + 1, 0);
  const sockaddr_in server = ipv4(INADDR_LOOPBACK, port);
  if (bind(descriptor_, reinterpret_cast<const sockaddr*>(&source), sizeof source) != 0 ||
      (connect(descriptor_, reinterpret_cast<const sockaddr*>(&server), sizeof server) != 0 &&
       errno != EINPROGRESS)) {
    const int error = errno;
    close(descriptor_);
    throw std::system_error(error, std::generic_category(), "cannot connect");
  }
}

Line::Line(Line&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), ended_(other.ended_) {}

Line::~Line() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::size_t Line::write_some(std::string_view bytes) {
  const ssize_t size = send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  if (size < 0 && errno != EAGAIN) ended_ = true;
  return size < 0 ? 0 : size;
}

void Line::read_some(std::string& into) {
  static thread_local std::array<char, 65'536> buffer{};
  const ssize_t size = recv(descriptor_, buffer.data(), buffer.size(), 0);
  if (size > 0) {
    into.append(buffer.data(), size);
  } else if (size == 0 || errno != EAGAIN) {
    ended_ = true;
  }
}

void Line::await(short event) const {
  if (ended_) throw std::runtime_error("the server has ended the connection");
  pollfd wanted{descriptor_, event};
  if (poll(&wanted, 1, std::chrono::milliseconds(patience).count()) == 0) {
    throw std::runtime_error("waited in vain for the server");
  }
}

void Line::write(std::string_view bytes) {
  for (bytes.remove_prefix(write_some(bytes)); !bytes.empty();) {
    await(POLLOUT);
    bytes.remove_prefix(write_some(bytes));
  }
}

void Line::read_more(std::string& into) {
  await(POLLIN);
  read_some(into);
}

std::string Line::read_to_end() {
  std::string all;
  while (!ended_) read_more(all);
  return all;
}

std::string client_frame(Opcode opcode, std::string_view payload, bool last) {
  if (payload.size() > 0xFFFF) throw std::length_error("too long for one frame");
  std::string frame{static_cast<char>((last ? 0x80 : 0) | static_cast<int>(opcode))};
  if (payload.size() < 126) {
    frame += static_cast<char>(0x80 | payload.size());
  } else {
    frame += {'\xFE', static_cast<char>(payload.size() >> 8), static_cast<char>(payload.size())};
  }
  // A mask of zeros leaves the payload as it is.
  return frame.append(4, '\0').append(payload);
}

}  // namespace guandu::test

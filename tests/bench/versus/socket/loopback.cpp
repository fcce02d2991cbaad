#include "tests/bench/versus/socket/loopback.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "tests/bench/versus/socket/poller.hpp"

namespace guandu::bench {
namespace {

sockaddr_in loopback_address(std::uint8_t host, std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(127U << 24 | host)}};
}

template <typename Value>
void set_option(int descriptor, int level, int name, const Value& value) {
  checked(setsockopt(descriptor, level, name, &value, sizeof value), "setsockopt");
}

// HTTP/1.0, so that the body is never chunked and ends with the connection.
std::string call_http(std::uint16_t port, const std::string& request) {
  const int descriptor = connect_to_loopback(port);
  fcntl(descriptor, F_SETFL, 0);
  set_option(descriptor, SOL_SOCKET, SO_RCVTIMEO, timeval{.tv_sec = 60});
  std::string response;
  std::array<char, 4096> buffer{};
  ssize_t size = send(descriptor, request.data(), request.size(), MSG_NOSIGNAL);
  while (size > 0) {
    size = recv(descriptor, buffer.data(), buffer.size(), 0);
    if (size > 0) response.append(buffer.data(), size);
  }
  close(descriptor);

  const std::size_t body = response.find("\r\n\r\n");
  if (body == std::string::npos || response.substr(response.find(' ') + 1, 3) != "200") {
    throw std::runtime_error(
        fmt::format("`{}` got `{}`", request.substr(0, request.find('\r')), response));
  }
  return response.substr(body + 4);
}

}  // namespace

int connect_to_loopback(std::uint16_t port, std::uint8_t source) {
  const int descriptor =
      checked(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0), "socket");
  set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
  set_option(descriptor, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, 1);
  set_option(descriptor, SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
  const sockaddr_in from = loopback_address(source, 0);
  const sockaddr_in to = loopback_address(1, port);
  if (bind(descriptor, reinterpret_cast<const sockaddr*>(&from), sizeof from) == 0 &&
      (connect(descriptor, reinterpret_cast<const sockaddr*>(&to), sizeof to) == 0 ||
       errno == EINPROGRESS)) {
    return descriptor;
  }
  const int error = errno;
  close(descriptor);
  throw std::system_error(error, std::generic_category(), "connect");
}

std::string http_get(std::uint16_t port, std::string_view target) {
  return call_http(port, fmt::format("GET {} HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n", target));
}

std::string http_post_json(std::uint16_t port, std::string_view target, std::string_view body) {
  return call_http(port,
                   fmt::format("POST {} HTTP/1.0\r\nHost: 127.0.0.1\r\n"
                               "Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                               target, body.size(), body));
}

}  // namespace guandu::bench

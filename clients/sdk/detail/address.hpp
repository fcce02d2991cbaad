#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace guandu::sdk::detail {

struct Address {
  bool tls = false;
  // For the resolver: an IPv6 address has no brackets.
  std::string host;
  std::string port;
  // For the HTTP request.
  std::string host_header;
  std::string target;
};

// Adds `room` and `route`, where not empty, to the URL's query. Nothing unless it is a ws:// or
// wss:// URL.
std::optional<Address> socket_address(std::string_view url, std::string_view room,
                                      std::string_view route);

}  // namespace guandu::sdk::detail

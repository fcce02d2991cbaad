// A request for the admin API or the metrics, apart from the socket that it came on.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "server/runtime/connection.hpp"

namespace guandu::server {

inline constexpr std::string_view admin_api_path = "/admin/api/";
inline constexpr std::string_view metrics_path = "/metrics";

struct HttpCall {
  std::string method;
  // Decoded, and without the base path.
  std::string path;
  std::vector<std::pair<std::string, std::string>> query;
  std::string authorization;
  Peer peer;
  // From this machine, and not passed on by a proxy.
  bool loopback = false;
  std::string body;
};

struct HttpAnswer {
  unsigned status = 200;
  std::string body;
  std::string content_type = "application/json";
};

}  // namespace guandu::server

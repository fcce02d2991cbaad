#pragma once

#include <chrono>
#include <string>

#include "clients/sdk/result.hpp"

namespace guandu::sdk {

// A plain request to a server, as for its probes or its admin API.
struct HttpRequest {
  std::string method = "GET";
  // With http:// or https://.
  std::string url;
  // Sent as `Authorization: Bearer`, unless empty.
  std::string token;
  std::string json_body;
  // As in Connection.
  std::string ca_file;
  std::chrono::milliseconds timeout{30'000};
};

struct HttpResponse {
  unsigned status = 0;
  std::string body;
};

// Blocks, and follows no redirect. The error's code is `unreachable` if no answer came.
Result<HttpResponse> fetch(const HttpRequest& request);

}  // namespace guandu::sdk

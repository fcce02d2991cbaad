#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/admin/upkeep/settings.hpp"
#include "server/cli/logging.hpp"
#include "server/net/listener.hpp"
#include "server/runtime/services.hpp"

namespace guandu::cli {

// For a database that nodes share.
struct NodeOptions {
  // Each of these three is worked out if it is empty or 0.
  std::string name;
  std::string host;
  std::uint16_t port = 0;
  server::Milliseconds lease{4000};
};

struct ServeOptions {
  net::Settings network;
  server::Limits limits;
  admin::UpkeepSettings upkeep;
  NodeOptions node;
  LogSettings log;
  // Empty closes the admin API.
  std::string admin_token;
  std::string database = "guandu.db";
  std::string data;
  std::string web_root;
  int threads = 1;
  std::optional<std::uint64_t> fixed_seed;
};

// Runs until SIGTERM or SIGINT.
int run_serve(const ServeOptions& options);

}  // namespace guandu::cli

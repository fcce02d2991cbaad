#pragma once

#include <string>

namespace guandu::cli {

struct HealthOptions {
  // Empty for where GUANDU_LISTEN, or else its default, has the server listen.
  std::string url;
  bool live = false;
};

int run_health(const HealthOptions& options);

}  // namespace guandu::cli

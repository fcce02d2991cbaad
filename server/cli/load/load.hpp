#pragma once

#include <string>

namespace guandu::cli {

struct LoadOptions {
  std::string url;
  int rooms = 10;
  int seconds = 10;
  bool json = false;
};

// Has bots play skirmishes on a running server and prints the figures. Returns the exit code.
int run_load(const LoadOptions& options);

}  // namespace guandu::cli

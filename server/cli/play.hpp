#pragma once

#include <string>

namespace guandu::cli {

struct PlayOptions {
  std::string url;
  std::string ca_file;
};

// Runs the terminal client until the player leaves. Returns the exit code.
int run_play(const PlayOptions& options);

}  // namespace guandu::cli

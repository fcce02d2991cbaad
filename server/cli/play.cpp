#include "server/cli/play.hpp"

#include <fmt/core.h>

#include "clients/terminal/run.hpp"
#include "server/runtime/text.hpp"

namespace guandu::cli {

int run_play(const PlayOptions& options) {
  const terminal::Exit exit = terminal::run(options.url, options.ca_file);
  if (!exit.error.empty()) fmt::print(stderr, "error: {}\n", server::printable(exit.error));
  return exit.code;
}

}  // namespace guandu::cli

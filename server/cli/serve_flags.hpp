#pragma once

#include "server/cli/serve.hpp"

namespace CLI {
class App;
}

namespace guandu::cli {

void add_serve_flags(CLI::App& command, ServeOptions& options);

// After parsing: takes what no flag gave from GUANDU_<FLAG>, or else from the --config file.
// Throws CLI::ParseError, naming the setting that is wrong.
void fill_unset_serve_flags(CLI::App& command);

}  // namespace guandu::cli

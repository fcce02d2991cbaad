#pragma once

#include "server/cli/sim/sim.hpp"

namespace CLI {
class App;
}

namespace guandu::cli {

void add_sim_flags(CLI::App& command, SimOptions& options);

}  // namespace guandu::cli

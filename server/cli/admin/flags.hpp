#pragma once

#include <functional>

namespace CLI {
class App;
}

namespace guandu::cli {

// Adds `backup`, `restore` and a subcommand for each route of the admin API. The one that is parsed
// sets `chosen`.
void add_admin_commands(CLI::App& admin, std::function<int()>& chosen);

}  // namespace guandu::cli

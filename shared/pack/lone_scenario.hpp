// One scenario file, read against a pack's definitions and nothing else of that pack.
#pragma once

#include <string>
#include <string_view>

#include "shared/pack/load.hpp"
#include "shared/pack/read/catalog.hpp"

namespace guandu::pack {

// All that a pack has under defs/.
struct Groundwork {
  Catalog catalog;
  // Those files, as an object by path.
  Json files = Json::object();
};

// From the `Loaded::canonical` of a pack that loaded.
Groundwork groundwork_of(std::string_view canonical);

// Passes over what only the rest of a pack could settle: flags, who has joined, claims on a world,
// an interlude's script, and whether anything leads to the scenario.
std::vector<Problem> check_lone_scenario(const Groundwork& groundwork, std::string_view bytes);

// After the same checks, a pack to pin that has this one scenario, without its interlude. Its hash
// is never that of a pack from a folder.
Loaded load_lone_scenario(const Groundwork& groundwork, std::string_view bytes);

}  // namespace guandu::pack

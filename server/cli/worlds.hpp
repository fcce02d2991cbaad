#pragma once

#include <string>

#include "shared/pack/world_file.hpp"

namespace guandu::cli {

// An empty `id` means the pack's first conquest. Throws std::runtime_error if there is none.
const WorldScenario& conquest_world(const Pack& pack, const std::string& id);

// A file that cannot be read is a problem like any other.
pack::LoadedTimeline load_timeline(const std::string& file, const Pack& pack,
                                   const WorldScenario& scenario);

}  // namespace guandu::cli

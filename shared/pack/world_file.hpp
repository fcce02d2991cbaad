// A world file on its own, outside any pack.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/pack.hpp"
#include "shared/pack/problem.hpp"

namespace guandu::pack {

struct LoadedTimeline {
  // Unset if any problem is an error.
  std::optional<Timeline> timeline;
  std::vector<Problem> problems;
};

// Reads its start year, rows and hooks. A city that `map` lacks draws a warning.
LoadedTimeline read_timeline(const std::string& file_name, std::string_view bytes,
                             const Definitions& defs, const WorldMap& map);

}  // namespace guandu::pack

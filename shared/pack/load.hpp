#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/pack.hpp"
#include "shared/pack/problem.hpp"

namespace guandu::pack {

inline constexpr std::size_t max_file_bytes = std::size_t{4} * 1024 * 1024;

// Bytes by path within the pack, such as `defs/items.json`.
using Files = ById<std::string>;

struct Loaded {
  // Null if any problem is an error.
  std::shared_ptr<const Pack> pack;
  // The parsed content as one JSON text, which `Pack::hash` is the digest of.
  std::string canonical;
  // In order of file and line.
  std::vector<Problem> problems;
};

Loaded load(const Files& files);

// Opens content that a game has pinned. It passed the checks of its day, so it is refused only
// if it cannot be played at all.
Loaded load_pinned(std::string_view canonical);

}  // namespace guandu::pack

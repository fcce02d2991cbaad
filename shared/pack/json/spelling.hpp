#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace guandu::pack {

using Names = std::vector<std::string_view>;

template <typename Map>
Names names_in(const Map& map) {
  Names names;
  names.reserve(map.size());
  for (const auto& entry : map) names.emplace_back(entry.first);
  return names;
}

// The known name that `word` is most likely a slip for, if it is near any.
std::optional<std::string_view> likely_meant(std::string_view word, const Names& known);

// "; did you mean `levy`?", or the known names if they are few, or nothing.
std::string hint_for(std::string_view word, const Names& known);
// "unknown class `levvy`; did you mean `levy`?"
std::string unknown_name(std::string_view what, std::string_view word, const Names& known);

}  // namespace guandu::pack

#pragma once

#include <fmt/core.h>

#include <stdexcept>

#include "shared/base/lookup.hpp"

namespace guandu::cli {

// Throws std::runtime_error, listing the ids that would do.
template <typename Value>
const Value& known(const ById<Value>& values, std::string_view kind, const std::string& id) {
  if (const Value* value = find_by_id(values, id)) return *value;
  std::string ids;
  for (const auto& entry : values) ids += (ids.empty() ? "" : ", ") + entry.first;
  throw std::runtime_error(fmt::format("unknown {} `{}`; the pack has: {}", kind, id, ids));
}

}  // namespace guandu::cli

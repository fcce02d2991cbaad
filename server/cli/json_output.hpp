#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace guandu::cli {

using JsonOutput = nlohmann::ordered_json;

// One line on standard output. File names need not be UTF-8, so bad bytes are replaced.
inline void print_json(const JsonOutput& value) {
  fmt::print("{}\n", value.dump(-1, ' ', false, JsonOutput::error_handler_t::replace));
}

}  // namespace guandu::cli

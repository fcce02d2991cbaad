#include "shared/pack/problem.hpp"

#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"

namespace guandu::pack {

std::string describe(const Problem& problem) {
  return printable(fmt::format("{}:{}:{}: {}: {}{}", problem.file, problem.line, problem.column,
                               problem.severity == Severity::error ? "error" : "warning",
                               problem.message,
                               problem.path.empty() ? "" : " (at " + problem.path + ")"));
}

}  // namespace guandu::pack

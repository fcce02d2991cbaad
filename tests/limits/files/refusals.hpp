#pragma once

#include <string>

#include "world_sample.hpp"

namespace guandu::test {

// The first few, or nothing if there is none.
inline std::string errors_among(const Problems& problems) {
  std::string errors;
  for (const pack::Problem& problem : problems) {
    if (problem.severity == pack::Severity::error && errors.size() < 1000)
      errors += pack::describe(problem) + '\n';
  }
  return errors;
}

inline std::string refusal_of(const Sample& sample) { return errors_among(sample.load().problems); }

inline std::string in_quotes(const std::string& text) { return '"' + text + '"'; }
inline std::string in_brackets(const std::string& elements) { return '[' + elements + ']'; }

}  // namespace guandu::test

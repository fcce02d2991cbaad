#pragma once

#include <cstdint>
#include <string>

namespace guandu::pack {

enum class Severity : std::uint8_t { warning, error };

struct Problem {
  Severity severity = Severity::error;
  // Relative to the pack's folder.
  std::string file;
  // Both count from 1.
  int line = 1;
  int column = 1;
  // Such as `deployments[2].class_id`.
  std::string path;
  std::string message;
};

// `file:line:column: severity: message`, on one line and safe to print on a terminal.
std::string describe(const Problem& problem);

}  // namespace guandu::pack

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace guandu::admin {

struct Verification {
  std::uint64_t saves = 0;
  std::uint64_t battles = 0;
  std::uint64_t commands = 0;
  std::vector<std::string> problems;
};

// Loads every save and battle as a server would, and checks each battle's snapshot against its
// whole journal. Only reads. Throws std::runtime_error if the file cannot be read at all.
Verification verify(const std::string& database_path);

}  // namespace guandu::admin

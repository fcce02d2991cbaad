// Plays battles again from their seeds and commands, to see that this build's rules give what the
// journals recorded.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace guandu::admin {

struct Divergence {
  std::string battle_id;
  // The first journal entry that came out differently; 0 if the battle cannot be run at all.
  std::uint32_t entry = 0;
  std::string what;
};

struct Rerun {
  int battles = 0;
  std::uint64_t commands = 0;
  // Played under another version of the rules.
  std::vector<std::string> skipped;
  std::vector<Divergence> divergences;
};

// No ids means every battle. Throws std::runtime_error if the database cannot be read.
Rerun rerun(const std::string& database_path, const std::vector<std::string>& battle_ids = {});

}  // namespace guandu::admin

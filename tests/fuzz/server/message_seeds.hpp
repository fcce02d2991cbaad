#pragma once

#include <string>
#include <vector>

#include "tests/server/rig/rig.hpp"

namespace guandu::fuzz {

// Conversations in every scene: some written out, and some that the computer plays on `rig`.
std::vector<std::string> message_seeds(test::Rig& rig);
// The ids in `pack`, and the placeholders.
std::vector<std::string> message_words(const Pack& pack);

}  // namespace guandu::fuzz

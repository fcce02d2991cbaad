#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace guandu {

using Seed = std::array<std::uint8_t, 16>;

// For simulations and tests. A live game's seed is 16 secret random bytes.
Seed numbered_seed(std::uint64_t series, std::uint64_t game = 0);

// A number from 0 to `sides - 1`: a keyed hash of the facts that name the roll. There is no
// stream to advance, so one roll never shifts another, and rolls do not reveal the seed.
int roll(const Seed& seed, std::initializer_list<std::uint32_t> facts, int sides);

// Turns a name into a fact.
std::uint32_t fact_of(std::string_view name);

}  // namespace guandu

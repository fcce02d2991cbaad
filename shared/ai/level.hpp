#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared/base/ids.hpp"

namespace guandu::ai {

// How well the computer plays. `random` makes any legal move, and serves to measure the others.
enum class Level : std::uint8_t { random, easy, normal, hard };

inline constexpr std::array<std::string_view, 4> level_names{"random", "easy", "normal", "hard"};

constexpr std::string_view name_of(Level level) {
  return level_names[static_cast<std::size_t>(level)];
}

// For a game between bots.
struct Levels {
  Level player = Level::hard;
  Level enemy = Level::normal;

  Level of(Team team) const { return team == Team::player ? player : enemy; }
};

}  // namespace guandu::ai

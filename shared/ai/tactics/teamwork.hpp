// The order of a side's blows: who goes next, so that several units bring one foe down.
#pragma once

#include <optional>
#include <span>

#include "shared/ai/tactics/options.hpp"

namespace guandu::ai {

struct Striker {
  const battle::Unit* unit = nullptr;
  // The best first.
  std::vector<Option> options;
  // The worth of its best stop, if it did nothing.
  Worth at_rest = 0;
};

struct Opening {
  const battle::Unit* unit = nullptr;
  Option option;
};

// The blow to strike first, if any is worth striking. With a `leader`, only that unit's.
std::optional<Opening> first_blow(const Situation& situation, std::span<const Striker> strikers,
                                  const battle::Unit* leader);

}  // namespace guandu::ai

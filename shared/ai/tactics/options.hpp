// All that one unit could usefully do with its turn, each with its worth.
#pragma once

#include <vector>

#include "shared/ai/tactics/ground.hpp"
#include "shared/battle/commands.hpp"

namespace guandu::ai {

struct Option {
  Cell stop;
  battle::Order order;
  // Of the deed and of the stop together.
  Worth worth = 0;
  bool does_harm = false;
  // The rest is for a blow at one foe.
  const battle::Unit* victim = nullptr;
  int damage = 0;
  int hit_percent = 100;
  // What the counter takes off the worth.
  Worth counter = 0;
};

// The best first.
std::vector<Option> options_for(const Situation& situation, const battle::Unit& unit, Stance stance,
                                const Ground& ground);

}  // namespace guandu::ai

// What happened, in the order that a client should show it.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "shared/battle/state.hpp"

namespace guandu::battle {

struct Walked {
  UnitId unit;
  std::vector<Cell> path;
};
struct Struck {
  UnitId unit;
  UnitId target;
  bool counter;
  bool hit;
  int damage;
};
struct Affected {
  UnitId unit;
  UnitId target;
  std::string cause;
  int hp_change;
  int mp_change;
};
struct Defeated {
  UnitId unit;
};
struct Arrived {
  UnitId unit;
};
struct GainedExp {
  UnitId unit;
  int amount;
};
struct Advanced {
  UnitId unit;
  Advancement advancement;
};
struct GearBroke {
  UnitId unit;
  std::string item_name;
};
struct PhaseBegan {
  int turn;
  Team team;
};

using Cue = std::variant<Walked, Struck, Affected, Defeated, Arrived, GainedExp, Advanced,
                         GearBroke, StoryLine, PhaseBegan>;

}  // namespace guandu::battle

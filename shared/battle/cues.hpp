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
// In this and in Affected, a unit that the witnesses do not have in view is none.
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
struct TurnBegan {
  UnitId unit;
  bool emergency;
};
struct Sighted {
  UnitId unit;
  Status status;
};
struct Vanished {
  UnitId unit;
};
struct Turned {
  UnitId unit;
  Facing facing;
};
struct Crouched {
  UnitId unit;
  bool crouching;
};
struct Noticed {
  UnitId unit;
  Awareness awareness;
};
struct Unleashed {
  UnitId unit;
  std::string skill_name;
  SkillKind kind;
  std::vector<Cell> cells;
};
struct Noise {
  Cell cell;
};
struct TrapSprung {
  Cell cell;
  std::string skill_name;
};
struct Bumped {
  UnitId unit;
  Cell at;
};
struct Handled {
  UnitId unit;
  std::string item_name;
  bool picked_up;
};
struct Escaped {
  UnitId unit;
};

using Cue = std::variant<Walked, Struck, Affected, Defeated, Arrived, GainedExp, Advanced,
                         GearBroke, StoryLine, PhaseBegan, TurnBegan, Sighted, Vanished, Turned,
                         Crouched, Noticed, Unleashed, Noise, TrapSprung, Bumped, Handled, Escaped>;

}  // namespace guandu::battle

// How a scenario tells the computer to lead a unit.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/grid/facing.hpp"

namespace guandu {

enum class Stance : std::uint8_t { free, hold, guard, charge, flee };

// A `stance` and the keys that go with it.
struct StandingOrder {
  Stance stance = Stance::free;
  // What a guard keeps to; by default where it arrived, and within one move of it.
  std::optional<Cell> post;
  std::optional<int> radius;
};

struct PatrolNode {
  Cell cell;
  // Unset to keep the facing of the last step.
  std::optional<Facing> facing;
  // Taken instead when the guard is travelling backward.
  std::optional<Facing> reverse_facing;
};

struct Patrol {
  std::string id;
  // At least one.
  std::vector<PatrolNode> nodes;
};

enum class Personality : std::uint8_t { cautious, brash, tattletale };
enum class PickMode : std::uint8_t { priority, sequence, random };
enum class Criterion : std::uint8_t { always, foe_seen, ally_unaware };

// What a picker calls the basic attack.
inline constexpr const char* basic_attack = "attack";

// One skill to use, or a group of pickers to choose among.
struct Picker {
  // Empty for a group.
  std::string skill_id;
  Criterion when = Criterion::always;
  PickMode mode = PickMode::priority;
  std::vector<Picker> pickers;
};

struct Conduct {
  // Empty for a guard that keeps its post.
  std::string patrol_id;
  Personality personality = Personality::cautious;
  // A group. When it is empty: the basic attack, then the unit's skills.
  Picker picker;
};

}  // namespace guandu

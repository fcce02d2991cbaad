#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "shared/army/gear.hpp"
#include "shared/base/ids.hpp"
#include "shared/grid/cell.hpp"

namespace guandu::battle {

struct Move {
  UnitId unit;
  Cell to;
};
struct Attack {
  UnitId unit;
  UnitId target;
};
struct UseSkill {
  UnitId unit;
  std::string skill_id;
  UnitId target;
};
struct UseItem {
  UnitId unit;
  std::string item_id;
  UnitId target;
};
struct Equip {
  UnitId unit;
  Slot slot;
  Serial serial;
};
struct Wait {
  UnitId unit;
};
struct Undo {
  UnitId unit;
};
struct EndPhase {};
struct SetFielded {
  UnitId unit;
  bool fielded;
};
struct Place {
  UnitId unit;
  Cell to;
};
// The rules know seats, not people: whoever hosts the battle decides who may send these two.
struct HandOver {
  UnitId unit;
  SeatId to;
};
struct Resign {};

using Order = std::variant<Move, Attack, UseSkill, UseItem, Equip, Wait, Undo, EndPhase, SetFielded,
                           Place, HandOver, Resign>;

struct Command {
  SeatId seat;
  // The Flow::decision that this answers.
  std::uint32_t decision;
  Order order;
};

}  // namespace guandu::battle

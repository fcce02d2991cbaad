#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "shared/battle/unit.hpp"

namespace guandu::battle {

// A unit, a cell or a direction.
using Aim = std::variant<UnitId, Cell, Facing>;

struct Move {
  UnitId unit;
  Cell to;
  // Stops on seeing a foe.
  bool wary = false;
};
struct Attack {
  UnitId unit;
  UnitId target;
};
struct UseSkill {
  UnitId unit;
  std::string skill_id;
  Aim aim;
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
  std::optional<Facing> facing;
};
struct Crouch {
  UnitId unit;
  bool crouching;
};
struct PickUp {
  UnitId unit;
  std::string item_id;
};
struct Drop {
  UnitId unit;
  // A consumable's id, or a piece of gear.
  std::variant<std::string, Serial> what;
};
struct Escape {
  UnitId unit;
};
struct Undo {
  UnitId unit;
};
struct EndPhase {};
// Takes back the EndPhase that said "ready".
struct Unready {};
struct SetFielded {
  UnitId unit;
  bool fielded;
};
struct Place {
  UnitId unit;
  Cell to;
};
// The rules know seats, not people: whoever hosts the battle decides who may send these three.
struct HandOver {
  UnitId unit;
  SeatId to;
};
struct Resign {};
struct Draw {};
// Nobody's order. It runs the counters on, or passes an enemy phase with nobody in it.
struct Tick {};

using Order =
    std::variant<Move, Attack, UseSkill, UseItem, Equip, Wait, Undo, EndPhase, SetFielded, Place,
                 HandOver, Resign, Crouch, PickUp, Drop, Escape, Tick, Unready, Draw>;

// None for an order that is not about one unit.
inline UnitId unit_of(const Order& order) {
  return std::visit(
      [](const auto& kind) {
        if constexpr (requires { kind.unit; }) {
          return kind.unit;
        } else {
          return UnitId::none;
        }
      },
      order);
}

struct Command {
  SeatId seat;
  // The decision of the seat's team that this answers.
  std::uint32_t decision;
  Order order;
  // From the computer only: replaces its notes on the unit ordered.
  std::optional<Duty> duty;
};

}  // namespace guandu::battle

#pragma once

#include <array>
#include <cstdint>

#include "shared/grid/cell.hpp"

namespace guandu {

enum class Facing : std::uint8_t { north, east, south, west };

inline constexpr std::array all_facings{Facing::north, Facing::east, Facing::south, Facing::west};

constexpr Facing opposite_of(Facing facing) {
  return static_cast<Facing>((static_cast<int>(facing) + 2) % 4);
}

constexpr Cell ahead_of(Cell cell, Facing facing) {
  switch (facing) {
    case Facing::north: return {cell.x, cell.y - 1};
    case Facing::east: return {cell.x + 1, cell.y};
    case Facing::south: return {cell.x, cell.y + 1};
    case Facing::west: return {cell.x - 1, cell.y};
  }
  return cell;
}

// Along the longer axis; a tie is horizontal. The cells differ.
inline Facing facing_towards(Cell from, Cell to) {
  if (std::abs(to.x - from.x) >= std::abs(to.y - from.y)) {
    return to.x > from.x ? Facing::east : Facing::west;
  }
  return to.y > from.y ? Facing::south : Facing::north;
}

// A place to stand and a way to look.
struct Pose {
  Cell cell;
  Facing facing = Facing::south;

  bool operator==(const Pose&) const = default;
};

// Where a cell lies for somebody in a pose.
struct Bearing {
  // Negative behind.
  int forward = 0;
  // Never negative.
  int sideways = 0;
};

inline Bearing bearing_of(Cell cell, Pose pose) {
  const Cell way = ahead_of({}, pose.facing);
  const int dx = cell.x - pose.cell.x;
  const int dy = cell.y - pose.cell.y;
  return {(dx * way.x) + (dy * way.y), std::abs((dx * way.y) + (dy * way.x))};
}

}  // namespace guandu

#pragma once

#include <cstdint>

#include "shared/grid/facing.hpp"

namespace guandu {

// What it costs to enter a cell that cannot be entered.
inline constexpr int impassable = 99;

// What stops steps and lines on a map: walls on the edges between cells, cells that block sight,
// and the void outside every room. Made without a size, it stops nothing.
class Barriers {
 public:
  Barriers() = default;
  Barriers(int width, int height) : marks_(width, height) {}

  // The cells are neighbours, and one of them may be off the map.
  void add_wall(Cell one, Cell other);
  void make_opaque(Cell cell) { marks_[cell] |= opaque; }
  void make_void(Cell cell) { marks_[cell] |= nowhere; }

  bool has_wall(Cell cell, Facing side) const { return has(cell, wall_on(side)); }
  bool is_opaque(Cell cell) const { return has(cell, opaque); }
  bool is_void(Cell cell) const { return has(cell, nowhere); }

  // The same both ways. Neither end blocks the line, and nor does any unit.
  bool has_clear_line(Cell from, Cell to) const;

 private:
  static constexpr std::uint8_t opaque = 1U << 4U;
  static constexpr std::uint8_t nowhere = 1U << 5U;
  static constexpr std::uint8_t wall_on(Facing side) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side));
  }

  bool has(Cell cell, std::uint8_t mark) const {
    return marks_.contains(cell) && (marks_[cell] & mark) != 0;
  }
  bool blocks_corner(Cell from, Facing across, Facing down) const;

  Grid<std::uint8_t> marks_;
};

}  // namespace guandu

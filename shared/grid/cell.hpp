#pragma once

#include <compare>
#include <cstddef>
#include <cstdlib>
#include <vector>

namespace guandu {

// Zero-based, y down.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
  // Row by row from the top: the order that settles ties.
  std::strong_ordering operator<=>(const Cell& other) const {
    return y != other.y ? y <=> other.y : x <=> other.x;
  }
};

inline int distance(Cell from, Cell to) {
  return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

// Manhattan distances, both ends included.
struct Range {
  int min = 1;
  int max = 1;

  bool covers(int steps) const { return min <= steps && steps <= max; }
  bool operator==(const Range&) const = default;
};

// One value per cell of a rectangle.
template <typename Value>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, Value fill = {})
      : width_(width),
        height_(height),
        values_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }
  Value& operator[](Cell cell) { return values_[offset_of(cell)]; }
  const Value& operator[](Cell cell) const { return values_[offset_of(cell)]; }
  // Row by row from the top.
  const std::vector<Value>& values() const { return values_; }

 private:
  std::size_t offset_of(Cell cell) const {
    const int offset = (cell.y * width_) + cell.x;
    return static_cast<std::size_t>(offset);
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<Value> values_;
};

}  // namespace guandu

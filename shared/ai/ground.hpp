#pragma once

#include <cstdint>
#include <optional>

#include "shared/ai/goals.hpp"
#include "shared/ai/way.hpp"

namespace guandu::ai {

// In hundredths of a hit point.
using Worth = std::int64_t;

// How good each cell is for one unit to end its turn on, whatever it does there.
class Ground {
 public:
  // `heading` is where to look for foes, while none is in view.
  Ground(const battle::View& view, const Goals& goals, const battle::Unit& unit,
         std::optional<Cell> heading);

  // A unit that is `busy` on the cell has no need to be closing in.
  Worth worth_of(Cell cell, bool busy) const;

 private:
  Worth steps_gained(Cell cell) const;

  const battle::View& view_;
  const Goals& goals_;
  const battle::Unit& unit_;
  const Errand* errand_;
  // Unset if the unit has nowhere to go.
  std::optional<Way> way_;
  // The damage that could reach each cell; worked out only for a unit that has to stay alive.
  std::optional<Grid<int>> peril_;
};

}  // namespace guandu::ai

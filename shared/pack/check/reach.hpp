#pragma once

#include <cstdint>
#include <vector>

#include "shared/pack/read/scenario.hpp"

namespace guandu::pack {

// Where a scenario's units could ever get to, by terrain alone. It errs towards "could".
// The map must have its size.
class Reach {
 public:
  struct Walker {
    const Placement* placement = nullptr;
    // A reported problem leaves in doubt where it can go, so it is taken to go anywhere.
    bool unbounded = false;
    // Indexes the regions; together they hold every cell that the unit can get to.
    std::vector<std::size_t> regions;
    // The longest range of its attack and its damage skills.
    int range = 0;
  };

  explicit Reach(const ScenarioDraft& draft);

  std::vector<const Walker*> matching(const UnitFilter& filter) const;
  bool can_enter(const Walker& walker, Cell cell) const;
  // Whether any foe can get within range of a cell that `target` can get to.
  bool can_be_struck(const Walker& target);

 private:
  struct Region {
    // Empty for the single cell of a unit that cannot move.
    std::string move_type;
    Grid<std::uint8_t> holds;
    std::vector<Cell> cells;
    // Steps from the region, ignoring terrain; worked out when first needed.
    Grid<int> distances;
  };

  std::size_t region_of(Cell cell, const std::string& move_type);
  int gap_between(std::size_t from, std::size_t to);

  const Map& map_;
  std::vector<Walker> walkers_;
  std::vector<Region> regions_;
  std::map<std::pair<std::size_t, std::size_t>, int> gaps_;
};

}  // namespace guandu::pack

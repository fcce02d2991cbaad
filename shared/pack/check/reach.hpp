#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "shared/grid/paths.hpp"
#include "shared/pack/read/scenario.hpp"

namespace guandu::pack {

// Where a scenario's units could ever get to, by terrain and walls alone. It errs towards "could".
// The map must have its size.
class Reach {
 public:
  struct Walker {
    const Placement* placement = nullptr;
    // A reported problem leaves in doubt where it can go, so it is taken to go anywhere.
    bool unbounded = false;
    // Indexes the regions; together they hold every cell that the unit can get to.
    std::vector<std::size_t> regions;
    Cell start;
    // How far its attack and skills do harm: those that walls stop, and the others.
    int range = 0;
    int range_past_walls = 0;
  };

  explicit Reach(const ScenarioDraft& draft);

  std::vector<const Walker*> matching(const UnitFilter& filter) const;
  bool can_enter(const Walker& walker, Cell cell) const;
  bool any_can_enter(const std::vector<const Walker*>& walkers, Cell cell) const;
  // Whether `target` can get to a trap, or to a cell that some foe can get within range of.
  bool can_be_struck(const Walker& target);

 private:
  struct Region {
    // Empty for the single cell of a unit that cannot move.
    std::string move_type;
    Grid<std::uint8_t> holds;
    std::vector<Cell> cells;
    // Steps from the region, ignoring terrain; worked out when first needed.
    std::optional<Paths> steps;
    std::optional<Paths> steps_round_walls;
  };

  std::size_t region_of(Cell cell, const std::string& move_type);
  bool is_within(int range, std::size_t from, std::size_t to, bool round_walls);

  const Map& map_;
  const std::vector<PlacedTrap>& traps_;
  std::vector<Walker> walkers_;
  std::vector<Region> regions_;
  std::map<std::tuple<std::size_t, std::size_t, bool>, int> gaps_;
};

}  // namespace guandu::pack

#pragma once

#include <optional>
#include <vector>

#include "shared/battle/view.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::battle {

// Everywhere that one move can take a unit, as far as the view knows, and by which way. Allies can
// be passed; foes cannot.
class Walks {
 public:
  // With a `goal` it is quicker, and speaks of that cell alone.
  Walks(const View& view, const Unit& unit, int movement, std::optional<Cell> goal = {});

  bool reaches(Cell cell) const { return direct_.reaches(cell); }
  int cost_to(Cell cell) const { return way_to(cell).cost_to(cell); }
  // Both ends included.
  std::vector<Cell> path_to(Cell cell) const { return way_to(cell).path_to(cell); }
  // The cells on which the unit can stop, cheapest first and so its own first.
  std::vector<Cell> stops() const;

 private:
  const Paths& way_to(Cell cell) const;

  const View& view_;
  const Unit& unit_;
  Paths direct_;
  // Round the side's own traps. Taken whenever it gets there.
  std::optional<Paths> safe_;
  // Round the cones of foes as well. Taken when it is no longer.
  std::optional<Paths> unseen_;
};

// The pose in which a walk ends.
Pose pose_after(const Unit& unit, std::span<const Cell> path);

// Whether a foe in view would still be so, and could be named, with the unit in this pose.
bool stays_in_view(const View& view, const Unit& unit, Pose pose, const Unit& foe);

// The strongest stimulus that the unit would give a foe in view by standing on the cell.
Awareness exposure_on(const View& view, const Unit& unit, Cell cell, bool crouching);
// The same for every cell that a walk enters.
Awareness exposure_along(const View& view, const Unit& unit, std::span<const Cell> path,
                         bool crouching);

}  // namespace guandu::battle

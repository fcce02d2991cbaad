#pragma once

#include <vector>

#include "shared/ai/tactics/bearing.hpp"
#include "shared/ai/tactics/peril.hpp"
#include "shared/battle/walks.hpp"

namespace guandu::ai {

// The cells on which one unit could end its turn, and how good each is, whatever it does there.
class Ground {
 public:
  struct Stop {
    Cell cell;
    bool may_act = false;
    Peril::Onslaught onslaught;
    // Of its cover, and of its place on the way if that is pressing.
    Worth footing = 0;
    // That, less the peril for the unit as it is now.
    Worth worth = 0;
  };

  Ground(const Situation& situation, const battle::Unit& unit, const StandingOrder& order,
         std::optional<Cell> heading);

  // The best first.
  const std::vector<Stop>& stops() const { return stops_; }
  // If the unit is left with `hp`, and the foe `gone` has fallen.
  Worth worth_of(const Stop& stop, int hp, UnitId gone = UnitId::none) const {
    return stop.footing - peril_.cost_of(stop.onslaught, hp, gone);
  }
  // The best stop for a unit that does nothing there, and its worth.
  std::pair<Cell, Worth> best_march() const;
  Pose pose_on(const Stop& stop) const;
  bool is_threatened() const;
  // From 0 to `most`, and the same all turn. Whims make one game differ from the next.
  Worth whim_about(Cell cell, std::uint32_t about, Worth most) const;

 private:
  const Situation& situation_;
  const battle::Unit& unit_;
  battle::Walks walks_;
  Peril peril_;
  Bearing bearing_;
  std::uint32_t whim_;
  std::vector<Stop> stops_;
};

}  // namespace guandu::ai

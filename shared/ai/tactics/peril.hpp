#pragma once

#include <vector>

#include "shared/ai/tactics/situation.hpp"

namespace guandu::ai {

// What one unit stands to lose in the foe's next turn, by where it ends its own.
class Peril {
 public:
  // The blows that could fall on one cell.
  struct Onslaught {
    struct Blow {
      UnitId foe;
      int damage;
      // With misses, and the foe's other targets, allowed for.
      int likely_damage;
      Worth countered;
      bool needs_a_side;
    };

    std::vector<Blow> blows;
  };

  Peril(const Situation& situation, const battle::Unit& unit, Stance stance);

  Onslaught onslaught_on(Cell cell) const;
  // If the unit is left with `hp`, and the foe `gone` has fallen by then.
  Worth cost_of(const Onslaught& onslaught, int hp, UnitId gone = UnitId::none) const;

 private:
  struct Menace {
    const Threat* threat;
    // The worth of the unit's counter, if the foe strikes from next to it.
    Worth countered;
    // By the map's palette: filled in as each terrain is met.
    mutable std::vector<std::optional<std::pair<int, int>>> damage_and_chance;
  };

  int open_sides_of(Cell cell) const;

  const Situation& situation_;
  const battle::Unit& unit_;
  bool precious_;
  // In percent.
  int fear_of_wounds_ = 0;
  int fear_of_defeat_ = 0;
  // The allies that it expects at its side, to share the foe's blows.
  int company_ = 0;
  std::vector<Menace> menaces_;
};

}  // namespace guandu::ai

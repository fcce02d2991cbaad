#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shared/battle/view.hpp"

namespace guandu::ai {

// The most steps from which the unit can do harm, by weapon or by a skill that it has the MP for.
int reach_of(const battle::Unit& unit, const Definitions& defs);

// Where one foe could strike in its next turn.
struct Threat {
  static constexpr std::uint8_t close = 1;
  static constexpr std::uint8_t afar = 2;
  static constexpr std::uint8_t by_skill = 4;

  const battle::Unit* foe = nullptr;
  // The strongest that it has the MP for.
  const Skill* skill = nullptr;
  Grid<std::uint8_t> ways;
  // Those of the viewer's side who have finished their turns within its reach.
  int prey = 0;
};

// The threats of the foes in view, each worked out when it is first needed.
class Threats {
 public:
  explicit Threats(const battle::View& view);

  // Of the foes who might strike a cell within `steps` of this one.
  std::vector<const Threat*> near(Cell cell, int steps) const;
  // Whether an ally will still be there when the foe moves.
  bool is_held(Cell cell) const { return held_[cell] != 0; }

 private:
  struct Entry {
    const battle::Unit* foe;
    int span;
    std::optional<Threat> threat;
  };

  Threat threat_of(const battle::Unit& foe) const;

  const battle::View& view_;
  Grid<std::uint8_t> held_;
  std::vector<Cell> held_cells_;
  mutable std::vector<Entry> entries_;
};

}  // namespace guandu::ai

// The cells and units that a skill covers.
#pragma once

#include <vector>

#include "shared/battle/senses/hearing.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// Of a single or radius skill, row by row.
std::vector<Cell> blast_of(const Map& map, const Skill& skill, Cell centre);
// Of a line or cone, nearest first, as if no unit were in the way.
std::vector<Cell> sweep_of(const Map& map, const Skill& skill, Pose pose);

// A skill as it would be used.
struct Casting {
  const Unit& user;
  const Skill& skill;
  // Where the user would stand, and which way a line or cone would point.
  Pose from;
  // The user's own cell, for a line or cone.
  Cell target;

  // The user takes itself along to `from`.
  Cell cell_of(const Unit& unit) const { return unit.id == user.id ? from.cell : unit.position(); }
  Sound sound() const { return {from.cell, target, skill.noise}; }
};

bool suits(SkillTarget wanted, const Unit& user, const Unit& target);

struct Coverage {
  std::vector<Cell> cells;
  // Those on the cells whom the skill is meant for.
  std::vector<UnitId> units;
};

Coverage coverage_of(const View& view, const Casting& casting);
// Hidden units included.
Coverage true_coverage_of(const State& state, const Casting& casting);

// The cells that the unit could strike from `from`, with its weapon or a skill that it has the MP
// for. A cell may come more than once.
std::vector<Cell> cells_struck_from(const View& view, const Unit& unit, Cell from);

}  // namespace guandu::battle

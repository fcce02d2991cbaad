#include "shared/battle/areas.hpp"

#include "shared/grid/paths.hpp"

namespace guandu::battle {
namespace {

std::vector<Cell> cells_within(const Map& map, Cell centre, Range range) {
  std::vector<Cell> cells = cells_around(centre, range, map.cells.width(), map.cells.height());
  std::erase_if(cells, [&](Cell cell) { return !map.has(cell); });
  return cells;
}

// Terrain does not hold a blast back.
std::vector<Cell> flood(const Map& map, Cell centre, int steps) {
  Grid<std::uint8_t> reached((2 * steps) + 1, (2 * steps) + 1);
  const auto mark = [&](Cell cell) -> std::uint8_t& {
    return reached[{cell.x - centre.x + steps, cell.y - centre.y + steps}];
  };
  std::vector<Cell> cells{centre};
  mark(centre) = 1;
  std::size_t index = 0;
  for (int step = 0; step < steps; ++step) {
    for (const std::size_t ring_end = cells.size(); index < ring_end; ++index) {
      for (const Facing way : all_facings) {
        const Cell next = ahead_of(cells[index], way);
        if (!map.has(next) || mark(next) != 0 || map.barriers.has_wall(cells[index], way)) continue;
        mark(next) = 1;
        cells.push_back(next);
      }
    }
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

template <typename Units>
Coverage coverage_among(const Map& map, const Units& units, const Casting& casting) {
  const Skill& skill = casting.skill;
  Coverage coverage{skill.takes_a_direction() ? sweep_of(map, skill, casting.from)
                                              : blast_of(map, skill, casting.target)};
  if (skill.kind == SkillKind::trap) return coverage;
  for (std::size_t index = 0; index < coverage.cells.size(); ++index) {
    for (const Unit& unit : units) {
      if (!unit.fielded() || casting.cell_of(unit) != coverage.cells[index]) continue;
      if (!suits(skill.target, casting.user, unit)) continue;
      coverage.units.push_back(unit.id);
      if (skill.shape == Shape::line && !skill.pierce) coverage.cells.resize(index + 1);
      break;
    }
  }
  return coverage;
}

void append(std::vector<Cell>& cells, const std::vector<Cell>& more) {
  cells.insert(cells.end(), more.begin(), more.end());
}

}  // namespace

std::vector<Cell> blast_of(const Map& map, const Skill& skill, Cell centre) {
  if (skill.shape != Shape::radius) return {centre};
  return skill.walls == WallRule::ignore ? cells_within(map, centre, {0, skill.size})
                                         : flood(map, centre, skill.size);
}

std::vector<Cell> sweep_of(const Map& map, const Skill& skill, Pose pose) {
  const Cell way = ahead_of({}, pose.facing);
  std::vector<Cell> cells;
  for (int forward = 1; forward <= skill.size; ++forward) {
    const int spread = skill.shape == Shape::cone ? forward - 1 : 0;
    for (int aside = -spread; aside <= spread; ++aside) {
      const Cell cell{pose.cell.x + (forward * way.x) + (aside * std::abs(way.y)),
                      pose.cell.y + (forward * way.y) + (aside * std::abs(way.x))};
      if (map.has(cell) && map.barriers.has_clear_line(pose.cell, cell)) cells.push_back(cell);
    }
  }
  return cells;
}

bool suits(SkillTarget wanted, const Unit& user, const Unit& target) {
  switch (wanted) {
    case SkillTarget::enemy: return target.team() != user.team();
    case SkillTarget::ally: return target.team() == user.team();
    case SkillTarget::self: return target.id == user.id;
  }
  return false;
}

Coverage coverage_of(const View& view, const Casting& casting) {
  return coverage_among(view.map(), view.units(), casting);
}

Coverage true_coverage_of(const State& state, const Casting& casting) {
  return coverage_among(state.map(), state.units, casting);
}

std::vector<Cell> cells_struck_from(const View& view, const Unit& unit, Cell from) {
  const Map& map = view.map();
  const auto is_screened = [&](Cell cell) { return !map.barriers.has_clear_line(from, cell); };
  std::vector<Cell> cells = cells_within(map, from, unit.sheet().range);
  std::erase_if(cells, is_screened);
  for (const std::string& skill_id : unit.sheet().skills) {
    const Skill& skill = view.defs().skills.at(skill_id);
    if (!skill.does_harm() || skill.mp_cost > unit.status.mp) continue;
    if (skill.takes_a_direction()) {
      for (const Facing way : all_facings) append(cells, sweep_of(map, skill, {from, way}));
      continue;
    }
    std::vector<Cell> targets = cells_within(map, from, skill.range);
    if (skill.walls == WallRule::block) std::erase_if(targets, is_screened);
    if (skill.shape == Shape::single) {
      append(cells, targets);
    } else {
      for (const Cell target : targets) append(cells, blast_of(map, skill, target));
    }
  }
  return cells;
}

}  // namespace guandu::battle

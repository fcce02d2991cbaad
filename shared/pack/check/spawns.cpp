// Whether the units without a `pos` find a spawn cell.
#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

using Arrivals = std::vector<const Placement*>;

// Null if every unit of the wave finds a cell. Adds the cells that they take to `taken`.
const Placement* first_left_out(const Arrivals& wave, std::set<Cell>& taken, const Map& map) {
  for (const Placement* unit : wave) {
    if (unit->cell) taken.insert(*unit->cell);
  }
  for (const Placement* unit : wave) {
    if (!unit->takes_spawn_cell()) continue;
    const std::vector<Cell>& cells = map.spawns.at(index_of(unit->deployment.team));
    const auto found = std::ranges::find_if(cells, [&](Cell cell) {
      return !taken.contains(cell) && (!unit->move_type || can_stand(map, cell, *unit->move_type));
    });
    if (found == cells.end()) return unit;
    taken.insert(*found);
  }
  return nullptr;
}

std::string too_few(const Placement& unit, const Map& map) {
  const Team team = unit.deployment.team;
  return fmt::format(
      "too few spawn cells: none of the {} in `spawns.{}` is free and passable for {}; add one, or "
      "give the unit a `pos`",
      map.spawns.at(index_of(team)).size(), key_of(team), ticked(unit.deployment.unit_id));
}

}  // namespace

void check_spawn_cells(const ScenarioDraft& draft) {
  if (!draft.map_sized || !draft.all_spawns_read) return;
  const Map& map = draft.scenario.map;
  Arrivals starting;
  std::map<std::size_t, Arrivals> spawned;
  for (const Placement& unit : draft.placements) {
    (unit.event ? spawned[*unit.event] : starting).push_back(&unit);
  }
  std::set<Cell> at_start;
  if (const Placement* unit = first_left_out(starting, at_start, map)) {
    unit->node.fault(too_few(*unit, map));
  }
  for (const auto& [event, wave] : spawned) {
    std::set<Cell> taken;
    if (const Placement* unit = first_left_out(wave, taken, map)) {
      unit->node.mistake(too_few(*unit, map));
    } else if (draft.comes_at_opening(*wave.front())) {
      taken = at_start;
      const Placement* crowded_out = first_left_out(wave, taken, map);
      if (crowded_out != nullptr) crowded_out->node.warn(too_few(*crowded_out, map));
    }
  }
}

}  // namespace guandu::pack

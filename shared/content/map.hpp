#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "shared/content/definitions.hpp"
#include "shared/grid/barriers.hpp"

namespace guandu {

struct Map {
  // The terrains that this map uses.
  std::vector<Terrain> palette;
  // Indexes into the palette.
  Grid<std::uint16_t> cells;
  // From the rooms, openings and walls, and the terrain that blocks sight.
  Barriers barriers;
  // By team: where deployments without a position go.
  std::array<std::vector<Cell>, 2> spawns;
  std::vector<Cell> exits;

  const Terrain& terrain_at(Cell cell) const { return palette[cells[cell]]; }
  // False off the map and in the void.
  bool has(Cell cell) const { return cells.contains(cell) && !barriers.is_void(cell); }
};

int move_cost_of(const Terrain& terrain, std::string_view move_type);

// False off the map and in the void too.
bool can_stand(const Map& map, Cell cell, std::string_view move_type);

// What entering each cell costs, with no regard to units.
Grid<int> entry_costs(const Map& map, std::string_view move_type);

}  // namespace guandu

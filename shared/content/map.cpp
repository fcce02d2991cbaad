#include "shared/content/map.hpp"

namespace guandu {

int move_cost_of(const Terrain& terrain, std::string_view move_type) {
  const int* cost = find_by_id(terrain.move_costs, move_type);
  return cost == nullptr ? impassable : *cost;
}

bool can_stand(const Map& map, Cell cell, std::string_view move_type) {
  return map.has(cell) && move_cost_of(map.terrain_at(cell), move_type) < impassable;
}

Grid<int> entry_costs(const Map& map, std::string_view move_type) {
  std::vector<int> by_terrain;
  by_terrain.reserve(map.palette.size());
  for (const Terrain& terrain : map.palette) by_terrain.push_back(move_cost_of(terrain, move_type));
  Grid<int> costs(map.cells.width(), map.cells.height());
  for (int y = 0; y < costs.height(); ++y) {
    for (int x = 0; x < costs.width(); ++x) {
      costs[{x, y}] = map.barriers.is_void({x, y}) ? impassable : by_terrain[map.cells[{x, y}]];
    }
  }
  return costs;
}

}  // namespace guandu

#include "proto/codec/board.hpp"

#include "proto/codec/values.hpp"

namespace guandu::codec {
namespace {

void add_objective_cells(v1::Board& board, const Condition& condition) {
  if (condition.kind == ConditionKind::unit_reaches_tile) {
    *board.add_objective_cells() = to_proto(condition.cell);
  }
  for (const Condition& part : condition.parts) add_objective_cells(board, part);
}

// A wall between two cells of the map goes with the one to its north or west.
void add_barriers(v1::Board& board, const Map& map, Cell cell) {
  if (map.barriers.is_void(cell)) *board.add_void_cells() = to_proto(cell);
  for (const Facing side : all_facings) {
    const bool listed_already =
        (side == Facing::north || side == Facing::west) && map.cells.contains(ahead_of(cell, side));
    if (listed_already || !map.barriers.has_wall(cell, side)) continue;
    v1::Wall& wall = *board.add_walls();
    *wall.mutable_cell() = to_proto(cell);
    wall.set_side(to_proto(side));
  }
}

}  // namespace

v1::Terrain describe_terrain(const Terrain& terrain) {
  v1::Terrain out;
  out.set_id(terrain.id);
  out.set_name(terrain.name);
  out.set_color(terrain.color);
  out.set_defense(terrain.defense);
  out.set_avoid(terrain.avoid);
  out.set_blocks_sight(terrain.blocks_sight);
  for (const auto& [move_type, cost] : terrain.move_costs) {
    if (cost >= impassable) continue;
    v1::MoveCost& entry = *out.add_move_costs();
    entry.set_move_type(move_type);
    entry.set_cost(cost);
  }
  return out;
}

v1::Board board_of(const battle::View& view) {
  const Map& map = view.map();
  v1::Board board;
  board.set_width(map.cells.width());
  board.set_height(map.cells.height());
  for (const Terrain& terrain : map.palette) *board.add_terrains() = describe_terrain(terrain);
  board.mutable_cells()->Add(map.cells.values().begin(), map.cells.values().end());
  for (int y = 0; y < map.cells.height(); ++y) {
    for (int x = 0; x < map.cells.width(); ++x) add_barriers(board, map, {x, y});
  }
  add_all(board.mutable_exits(), map.exits);
  add_objective_cells(board, view.scenario().victory);
  if (view.side()) {
    add_all(board.mutable_formation_cells(), formation_cells(view.scenario(), *view.side()));
  }
  return board;
}

}  // namespace guandu::codec

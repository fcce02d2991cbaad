#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

using MapRow = std::vector<std::string_view>;

// The width that most rows have, so that the odd row is the one reported.
std::size_t usual_width(const std::vector<MapRow>& rows) {
  const auto rows_like = [&](const MapRow& model) {
    return std::ranges::count_if(rows,
                                 [&](const MapRow& row) { return row.size() == model.size(); });
  };
  return std::ranges::max_element(rows, {}, rows_like)->size();
}

// Empty unless there are rows, of a size within the limits. A row that is no text is empty.
std::vector<MapRow> read_map_rows(const Node& list, const std::vector<Node>& nodes) {
  if (list.is(Json::Kind::list) && (list.is_empty() || std::ssize(nodes) > limits::map_side)) {
    list.fault(fmt::format("a map has 1 to {} rows, not {}", limits::map_side, nodes.size()));
    return {};
  }
  std::vector<MapRow> rows;
  rows.reserve(nodes.size());
  for (const Node& node : nodes) {
    rows.push_back(node.required().text() ? characters_of(node.json().text) : MapRow{});
  }
  if (rows.empty()) return {};
  const std::size_t width = usual_width(rows);
  if (width == 0 || width > limits::map_side) {
    if (list.is_sound())
      list.fault(fmt::format("a map is 1 to {} cells wide, not {}", limits::map_side, width));
    return {};
  }
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].size() == width || !nodes[y].is(Json::Kind::string)) continue;
    nodes[y].fault(fmt::format("this row has {} cells, but the map's other rows have {}",
                               rows[y].size(), width));
  }
  return rows;
}

void check_side(const Node& node, std::string_view side, int actual) {
  const auto stated = node.integer(1, limits::map_side);
  if (!stated || *stated == actual) return;
  node.mistake(fmt::format("`{}` is {}, but the rows make it {}", side, *stated, actual));
}

// Stands in for terrain that has an error, so that nothing is reported for being on it.
Terrain open_to_all(const Catalog& catalog) {
  Terrain terrain{.move_costs = {{UnitClass{}.move_type, 1}}};
  for (const auto& move_type : catalog.move_types.ids) terrain.move_costs[move_type.first] = 1;
  return terrain;
}

void paint(Map& map, const std::vector<MapRow>& rows, const std::vector<Node>& nodes,
           const Catalog& catalog) {
  const std::size_t width = usual_width(rows);
  std::map<std::string_view, std::uint16_t> indexes;
  std::set<std::string_view> unknown;
  for (int y = 0; y < map.cells.height(); ++y) {
    for (int x = 0; x < map.cells.width(); ++x) {
      std::string_view key = x < std::ssize(rows[y]) ? rows[y][x] : "";
      if (!key.empty() && catalog.terrain_keys.complete && !catalog.terrain.contains(key) &&
          unknown.insert(key).second) {
        nodes[y].fault(fmt::format("unknown terrain key {} at {}{}", ticked(key), spelt(Cell{x, y}),
                                   hint_for(key, names_in(catalog.terrain))));
      }
      // In a row of the wrong length, any cell may have slipped sideways.
      if (rows[y].size() != width || !catalog.terrain_keys.is_sound(key, {"move_cost"})) key = "";
      const auto [entry, fresh] =
          indexes.try_emplace(key, static_cast<std::uint16_t>(map.palette.size()));
      map.cells[{x, y}] = entry->second;
      if (fresh)
        map.palette.push_back(key.empty() ? open_to_all(catalog)
                                          : *find_by_id(catalog.terrain, key));
    }
  }
}

void read_terrain_rows(Object& object, ScenarioDraft& draft) {
  const Node list = object["rows"].required();
  const std::vector<Node> nodes = list.tuple();
  const std::vector<MapRow> rows = read_map_rows(list, nodes);
  if (rows.empty()) return;
  Map& map = draft.scenario.map;
  const auto widest = std::ranges::max_element(rows, {}, &MapRow::size);
  map.cells = {static_cast<int>(std::min<std::size_t>(widest->size(), limits::map_side)),
               static_cast<int>(rows.size())};
  if (list.is_sound()) check_side(object["width"], "width", map.cells.width());
  check_side(object["height"], "height", map.cells.height());
  draft.map_sized = true;
  paint(map, rows, nodes, *draft.catalog);
}

}  // namespace

void read_map(const Node& node, ScenarioDraft& draft) {
  Object object = node.object(shapes::map);
  read_terrain_rows(object, draft);
  read_barriers(object, draft);
  Map& map = draft.scenario.map;
  Object spawns = object["spawns"].object(shapes::spawns);
  for (const Team team : both_teams) {
    map.spawns.at(index_of(team)) =
        read_cell_set(spawns[key_of(team)].at_most(max_units_in_battle), "spawn cell", draft);
  }
  map.exits = read_cell_set(object["exits"].at_most(limits::objects), "exit", draft);
  // One that is written beside the map has been reported too.
  const auto is_read = [&](std::string_view key) {
    return object && object[key].is_sound() && !draft.file.peek(key);
  };
  draft.all_spawns_read = is_read("spawns");
  draft.all_exits_read = is_read("exits");
}

std::optional<Cell> read_map_cell(const Node& node, const ScenarioDraft& draft, Finding finding) {
  const auto cell = read_cell(node);
  const Map& map = draft.scenario.map;
  if (!cell || !draft.map_sized || map.has(*cell)) return cell;
  const Cell last{map.cells.width() - 1, map.cells.height() - 1};
  node.report(
      finding,
      map.cells.contains(*cell)
          ? fmt::format("the cell {} is void: it lies in none of the map's `rooms`", spelt(*cell))
          : fmt::format("the cell {} is outside the map, which runs from [0, 0] to {}",
                        spelt(*cell), spelt(last)));
  return finding == Finding::fault ? std::nullopt : cell;
}

std::vector<Cell> read_rect(const Node& node, const ScenarioDraft& draft) {
  if (!node.is(Json::Kind::list) || node.json().children.size() != 4) {
    node.expected("a rectangle, `[x, y, width, height]`");
    return {};
  }
  const std::vector<Node> parts = node.tuple();
  const auto left = parts[0].required().integer(0, limits::map_side - 1);
  const auto top = parts[1].required().integer(0, limits::map_side - 1);
  const auto width = parts[2].required().integer(1, limits::map_side);
  const auto height = parts[3].required().integer(1, limits::map_side);
  if (!left || !top || !width || !height || !draft.map_sized) return {};
  const auto& map = draft.scenario.map.cells;
  const Cell last{*left + *width - 1, *top + *height - 1};
  if (!map.contains(last)) {
    node.fault(fmt::format(
        "this rectangle reaches {}, outside the map, which ends at {}; its last two numbers are a "
        "width and a height",
        spelt(last), spelt(Cell{map.width() - 1, map.height() - 1})));
    return {};
  }
  std::vector<Cell> cells;
  for (int y = *top; y <= last.y; ++y) {
    for (int x = *left; x <= last.x; ++x) cells.push_back({x, y});
  }
  return cells;
}

std::vector<Cell> read_cell_set(const Node& list, std::string_view what,
                                const ScenarioDraft& draft) {
  std::vector<Cell> cells;
  if (list.is(Json::Kind::list) && !list.is_empty() && list.tuple()[0].is(Json::Kind::number)) {
    list.fault("expected a list of cells, `[[x, y], ...]`; even one cell needs both brackets");
    return cells;
  }
  std::set<Cell> seen;
  for (const Node& node : list.list()) {
    const auto cell = read_map_cell(node, draft);
    if (!cell) continue;
    if (seen.insert(*cell).second) {
      cells.push_back(*cell);
    } else {
      node.warn(fmt::format("the {} {} is listed twice", what, spelt(*cell)));
    }
  }
  return cells;
}

}  // namespace guandu::pack

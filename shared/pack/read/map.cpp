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

// Empty unless the rows make a rectangle within the limits.
std::vector<MapRow> read_rectangle(const Node& list) {
  const int faults = list.document().faults();
  const std::vector<Node> nodes = list.list();
  if (list.is(Json::Kind::list) && (list.is_empty() || std::ssize(nodes) > limits::map_side)) {
    list.fault(fmt::format("a map has 1 to {} rows, not {}", limits::map_side, nodes.size()));
    return {};
  }
  std::vector<MapRow> rows;
  for (const Node& node : nodes) {
    if (node.text()) rows.push_back(characters_of(node.json().text));
  }
  if (rows.empty() || list.document().faults() != faults) return {};
  const std::size_t width = usual_width(rows);
  if (width == 0 || width > limits::map_side) {
    list.fault(fmt::format("a map is 1 to {} cells wide, not {}", limits::map_side, width));
    return {};
  }
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].size() == width) continue;
    nodes[y].fault(fmt::format("this row has {} cells, but the map's other rows have {}",
                               rows[y].size(), width));
  }
  return list.document().faults() == faults ? rows : std::vector<MapRow>{};
}

void check_side(const Node& node, std::string_view side, int actual) {
  const auto stated = node.integer(1, limits::map_side);
  if (!stated || *stated == actual) return;
  node.mistake(fmt::format("`{}` is {}, but the rows make it {}", side, *stated, actual));
}

// Returns whether every cell's terrain is known and sound.
bool paint(Map& map, const std::vector<MapRow>& rows, const std::vector<Node>& nodes,
           const Catalog& catalog) {
  bool sound = true;
  std::map<std::string_view, std::uint16_t> indexes;
  for (int y = 0; y < map.cells.height(); ++y) {
    for (int x = 0; x < map.cells.width(); ++x) {
      const std::string_view key = rows[y][x];
      const auto [entry, fresh] =
          indexes.try_emplace(key, static_cast<std::uint16_t>(map.palette.size()));
      map.cells[{x, y}] = entry->second;
      if (!fresh) continue;
      const Terrain* terrain = find_by_id(catalog.terrain, key);
      map.palette.push_back(terrain == nullptr ? Terrain{} : *terrain);
      sound = sound && catalog.terrain_keys.is_sound(key);
      if (terrain == nullptr && catalog.terrain_keys.complete) {
        nodes[y].fault(fmt::format("unknown terrain key {} at {}{}", ticked(key), spelt(Cell{x, y}),
                                   hint_for(key, names_in(catalog.terrain))));
      }
    }
  }
  return sound;
}

}  // namespace

void read_map(const Node& node, ScenarioDraft& draft) {
  Object object = node.object(shapes::map);
  const std::vector<MapRow> rows = read_rectangle(object["rows"].required());
  if (rows.empty()) return;
  Map& map = draft.scenario.map;
  map.cells = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  check_side(object["width"], "width", map.cells.width());
  check_side(object["height"], "height", map.cells.height());
  draft.map_sized = true;
  draft.map_sound = paint(map, rows, object["rows"].list(), *draft.catalog);
}

std::optional<Cell> read_map_cell(const Node& node, const ScenarioDraft& draft, Finding finding) {
  const auto cell = read_cell(node);
  const auto& cells = draft.scenario.map.cells;
  if (!cell || !draft.map_sized || cells.contains(*cell)) return cell;
  node.report(finding,
              fmt::format("the cell {} is outside the map, which runs from [0, 0] to {}",
                          spelt(*cell), spelt(Cell{cells.width() - 1, cells.height() - 1})));
  return finding == Finding::fault ? std::nullopt : cell;
}

}  // namespace guandu::pack

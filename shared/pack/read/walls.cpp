// A map's rooms, openings and walls.
#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/scenario.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

// Neighbours, the lesser first.
using Edge = std::pair<Cell, Cell>;
using Edges = std::map<Edge, Node>;

std::string between(const Edge& edge) {
  return fmt::format("between {} and {}", spelt(edge.first), spelt(edge.second));
}

std::optional<Edge> read_edge(const Node& node, const ScenarioDraft& draft) {
  if (!node.is(Json::Kind::list) || node.json().children.size() != 2 ||
      node.tuple()[0].is(Json::Kind::number)) {
    node.expected("two neighbouring cells, `[[x, y], [x, y]]`");
    return std::nullopt;
  }
  const std::vector<Node> ends = node.tuple();
  const auto one = read_map_cell(ends[0].required(), draft);
  const auto other = read_map_cell(ends[1].required(), draft);
  if (!one || !other) return std::nullopt;
  if (distance(*one, *other) == 1) return Edge(std::minmax(*one, *other));
  node.fault(fmt::format("{} and {} are not adjacent; give two cells that share an edge",
                         spelt(*one), spelt(*other)));
  return std::nullopt;
}

Edges read_edges(const Node& list, std::string_view what, const ScenarioDraft& draft) {
  Edges edges;
  for (const Node& node : list.list()) {
    const auto edge = read_edge(node, draft);
    if (edge && !edges.emplace(*edge, node).second) {
      node.warn(fmt::format("the {} {} is listed twice", what, between(*edge)));
    }
  }
  return edges;
}

class Rooms {
 public:
  Rooms(const Node& list, const ScenarioDraft& draft)
      : owners_(draft.scenario.map.cells.width(), draft.scenario.map.cells.height(), none),
        sound_(draft.map_sized && list.is_sound()) {
    const std::vector<Node> entries = list.at_most(limits::rooms).list();
    sound_ = sound_ && list.is_sound();
    for (const Node& entry : entries) add(entry, draft);
  }

  // False if a reported problem leaves in doubt which room has which cell.
  bool are_sound() const { return sound_; }
  bool exist() const { return !ids_.empty(); }
  bool cover(Cell cell) const { return owner_of(cell) != none; }

  void check_opening(const Edge& edge, const Node& node) const {
    const int owner = owner_of(edge.first);
    if (!cover(edge.first) || !cover(edge.second)) {
      node.fault(fmt::format("an opening joins two rooms, but {} is in no room",
                             spelt(cover(edge.first) ? edge.second : edge.first)));
    } else if (owner == owner_of(edge.second)) {
      node.fault(fmt::format("an opening joins two different rooms, but {} and {} are both in {}",
                             spelt(edge.first), spelt(edge.second), ticked(ids_[owner])));
    }
  }

  // Without `openings`, only the outer walls.
  void enclose(Barriers& barriers, const Edges* openings) const {
    const auto is_open = [&](Cell cell, Cell next) {
      return owner_of(next) == owner_of(cell) ||
             (cover(next) && (openings == nullptr || openings->contains(std::minmax(cell, next))));
    };
    for (int y = 0; y < owners_.height(); ++y) {
      for (int x = 0; x < owners_.width(); ++x) {
        const Cell cell{x, y};
        if (!cover(cell)) {
          barriers.make_void(cell);
          continue;
        }
        for (const Facing side : all_facings) {
          if (!is_open(cell, ahead_of(cell, side))) barriers.add_wall(cell, ahead_of(cell, side));
        }
      }
    }
  }

 private:
  static constexpr int none = -1;

  int owner_of(Cell cell) const { return owners_.contains(cell) ? owners_[cell] : none; }

  void add(const Node& entry, const ScenarioDraft& draft) {
    Object object = entry.object(shapes::room);
    const std::string id = object["id"].required().id().value_or("");
    if (!id.empty() && contains(ids_, id)) {
      object["id"].mistake(fmt::format("duplicate room id {}", ticked(id)));
    }
    ids_.push_back(id);
    const Node rect = object["rect"];
    const Node cells = object["cells"];
    if (rect && cells) {
      cells.fault("a room has a `rect` or `cells`, not both");
    } else if (rect) {
      claim(read_rect(rect, draft), rect);
    } else if (!cells) {
      cells.fault("a room needs a `rect`, `[x, y, width, height]`, or a list of `cells`");
    } else if (cells.is(Json::Kind::list) && cells.is_empty()) {
      cells.fault("a room needs at least one cell");
    } else {
      claim(read_cell_set(cells, "cell", draft), cells);
    }
    sound_ = sound_ && object.doubts().spare({"rect", "cells"});
  }

  // For the room that was added last.
  void claim(const std::vector<Cell>& cells, const Node& node) {
    for (const Cell cell : cells) {
      if (cover(cell)) {
        node.fault(fmt::format("the rooms {} and {} overlap at {}", ticked(ids_[owners_[cell]]),
                               ticked(ids_.back()), spelt(cell)));
        return;
      }
      if (owners_.contains(cell)) owners_[cell] = static_cast<int>(ids_.size()) - 1;
    }
  }

  // Indexes the ids.
  Grid<int> owners_;
  std::vector<std::string> ids_;
  bool sound_;
};

void check_openings(const Node& list, const Edges& openings, const Rooms& rooms) {
  if (!rooms.are_sound() || openings.empty()) return;
  if (!rooms.exist()) {
    list.fault("an opening joins two rooms, but the map has no `rooms`");
    return;
  }
  for (const auto& [edge, node] : openings) rooms.check_opening(edge, node);
}

// Leaves out the walls that contradict an opening.
void check_walls(Edges& walls, const Edges& openings, const Rooms& rooms) {
  for (const auto& [edge, node] : walls) {
    if (const auto opening = openings.find(edge); opening != openings.end()) {
      node.fault(fmt::format("the edge {} is in both `walls` and `openings` (line {})",
                             between(edge), opening->second.line()));
    } else if (rooms.are_sound() && rooms.exist() && !rooms.cover(edge.first) &&
               !rooms.cover(edge.second)) {
      node.warn(fmt::format("the wall {} has no effect: neither cell is in a room", between(edge)));
    }
  }
  std::erase_if(walls, [&](const auto& wall) { return openings.contains(wall.first); });
}

void mark_opaque_cells(Map& map) {
  for (int y = 0; y < map.cells.height(); ++y) {
    for (int x = 0; x < map.cells.width(); ++x) {
      if (map.terrain_at({x, y}).blocks_sight) map.barriers.make_opaque({x, y});
    }
  }
}

}  // namespace

// What is in doubt is left open, so that nothing is reported for being shut in by it.
void read_barriers(Object& object, ScenarioDraft& draft) {
  const Rooms rooms(object["rooms"], draft);
  const Edges openings = read_edges(object["openings"], "opening", draft);
  Edges walls = read_edges(object["walls"], "wall", draft);
  check_openings(object["openings"], openings, rooms);
  check_walls(walls, openings, rooms);

  Map& map = draft.scenario.map;
  const bool is_open_field =
      !rooms.exist() && walls.empty() && std::ranges::none_of(map.palette, &Terrain::blocks_sight);
  if (!draft.map_sized || is_open_field) return;
  map.barriers = {map.cells.width(), map.cells.height()};
  mark_opaque_cells(map);
  for (const auto& wall : walls) map.barriers.add_wall(wall.first.first, wall.first.second);
  if (rooms.are_sound() && rooms.exist()) {
    rooms.enclose(map.barriers, object["openings"].is_sound() ? &openings : nullptr);
  }
}

}  // namespace guandu::pack

#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/atlas.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

std::string read_battlefield_id(const Node& node, MapDraft& draft) {
  const auto id = node.id();
  if (id) draft.battlefields.push_back({node, *id});
  return id.value_or("");
}

// `sized` is false if the map's size is in doubt.
Cell read_site_position(const Node& node, const WorldMap& map, bool sized) {
  const Cell at = read_cell(node).value_or(Cell{});
  if (sized && (at.x < 0 || at.y < 0 || at.x > map.width || at.y > map.height)) {
    node.mistake(
        fmt::format("{} is off the map, which is {} by {}", spelt(at), map.width, map.height));
  }
  return at;
}

void add_road(CitySite& from, std::size_t to) {
  const CityId id{static_cast<int>(to) + 1};
  const auto place = std::ranges::lower_bound(from.neighbours, id);
  if (place == from.neighbours.end() || *place != id) from.neighbours.insert(place, id);
}

// `lists` has one `neighbours` for each city.
void read_roads(const std::vector<Node>& lists, MapDraft& draft) {
  std::vector<CitySite>& cities = draft.map.cities;
  for (std::size_t from = 0; from < lists.size(); ++from) {
    for (const Node& entry : lists[from].at_most(limits::cities).list()) {
      const auto name = entry.id();
      if (!name || !draft.cities.check(entry, *name)) continue;
      if (*name == cities[from].name) {
        entry.mistake(fmt::format("{} cannot be its own neighbour", ticked(*name)));
        continue;
      }
      const std::size_t to = find_where(cities, &CitySite::name, *name) - cities.data();
      add_road(cities[from], to);
      add_road(cities[to], from);
    }
  }
}

void warn_of_islands(const std::vector<Node>& entries, const std::vector<CitySite>& cities) {
  std::vector<bool> reached(cities.size());
  for (std::size_t start = 0; start < cities.size(); ++start) {
    if (reached[start]) continue;
    if (start > 0) {
      entries[start].warn(fmt::format("no road leads from {} to {}, so no army can unite the two",
                                      ticked(cities[0].name), ticked(cities[start].name)));
    }
    for (std::vector waiting{start}; !waiting.empty();) {
      const std::size_t index = waiting.back();
      waiting.pop_back();
      if (reached[index]) continue;
      reached[index] = true;
      for (const CityId next : cities[index].neighbours) waiting.push_back(number_of(next) - 1);
    }
  }
}

void read_sites(Object& map, MapDraft& draft) {
  const std::string usual_battlefield = read_battlefield_id(map["battlefield"], draft);
  const Node list = map["cities"].required();
  if (list.is(Json::Kind::list) && list.is_empty()) list.fault("a map needs a city");
  const std::vector<Node> entries = list.at_most(limits::cities).list();
  draft.cities.complete = list && list.is_sound();
  std::vector<Node> roads;
  bool all_roads_read = true;
  for (const Node& entry : entries) {
    Object object = entry.object(shapes::city);
    CitySite site{.name = object["name"].required().id().value_or("")};
    if (site.name.empty()) {
      draft.cities.complete = false;
    } else if (!draft.cities.ids.try_emplace(site.name).second) {
      object["name"].fault(fmt::format("duplicate city name {}", ticked(site.name)));
      draft.cities.complete = false;
      site.name.clear();
    }
    assign(site.level, object["level"].required().integer(1, 8));
    assign(site.province, object["province"].text());
    site.position = read_site_position(object["position"].required(), draft.map,
                                       map["width"].is_sound() && map["height"].is_sound());
    site.battlefield = object["battlefield"] ? read_battlefield_id(object["battlefield"], draft)
                                             : usual_battlefield;
    draft.map.cities.push_back(std::move(site));
    roads.push_back(object["neighbours"]);
  }
  read_roads(roads, draft);
  for (const Node& road : roads) all_roads_read = all_roads_read && road.is_sound();
  if (all_roads_read && draft.cities.complete) warn_of_islands(entries, draft.map.cities);
}

Landform read_landform(const Node& node) {
  Object object = node.object(shapes::landform);
  const auto kind =
      object["kind"].required().one_of("kind", {"land", "lake", "river", "mountains", "wall"});
  Landform landform{static_cast<LandformKind>(kind.value_or(0)),
                    object["name"].text().value_or("")};
  for (const Node& point : object["points"].required().at_most(limits::outline_points).list()) {
    landform.points.push_back(read_cell(point).value_or(Cell{}));
  }
  if (object["points"].is(Json::Kind::list) && object["points"].is_empty()) {
    object["points"].mistake("a landform needs a point");
  }
  return landform;
}

}  // namespace

MapDraft read_world_map(const Node& file, const std::string& file_stem, const Catalog& catalog) {
  Object object = file.required().object(shapes::world_map);
  MapDraft draft{{.id = object["id"].id().value_or(file_stem)}, object["id"]};
  WorldMap& map = draft.map;
  map.name = object["name"].filled_text().value_or(map.id);
  assign(map.width, object["width"].integer(1, limits::world_side));
  assign(map.height, object["height"].integer(1, limits::world_side));
  Object classes = object["classes"].object(shapes::levy_classes);
  map.classes = {catalog.classes.read(classes["leadership"]),
                 catalog.classes.read(classes["strength"]), catalog.classes.read(classes["intel"]),
                 catalog.classes.read(classes["garrison"])};
  read_sites(object, draft);
  for (const Node& entry : object["landforms"].at_most(limits::landforms).list()) {
    map.landforms.push_back(read_landform(entry));
  }
  return draft;
}

Register cities_on(const WorldMap& map) {
  Register cities{"city"};
  for (const CitySite& site : map.cities) cities.add(site.name);
  return cities;
}

}  // namespace guandu::pack

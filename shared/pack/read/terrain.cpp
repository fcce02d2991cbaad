#include <fmt/core.h>

#include <limits>

#include "shared/grid/paths.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/catalog.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {
namespace {

std::string read_color(const Node& node) {
  const auto color = node.text();
  if (!color) return "#808080";
  const bool is_hex = color->starts_with('#') &&
                      color->find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
  if (is_hex && (color->size() == 4 || color->size() == 7 || color->size() == 9)) return *color;
  node.warn(fmt::format("the color {} is not like `#6d9e4f`, so grey is used", ticked(*color)));
  return "#808080";
}

}  // namespace

void read_terrain(const Node& file, Catalog& catalog) {
  ById<std::string> key_by_id;
  read_table(file, shapes::terrain, catalog.terrain_keys, catalog.terrain,
             [&](const Node& entry, Object& object) {
               if (characters_of(entry.key()).size() != 1) {
                 entry.report_key(
                     Finding::mistake,
                     fmt::format("the terrain key {} must be the one character that maps use",
                                 ticked(entry.key())));
                 catalog.terrain_keys.complete = false;
               }
               Terrain terrain{.id = object["id"].id().value_or(entry.key())};
               if (const auto [first, fresh] = key_by_id.emplace(terrain.id, entry.key()); !fresh) {
                 object["id"].warn(fmt::format("duplicate terrain id {}; the key {} has it too",
                                               ticked(terrain.id), ticked(first->second)));
               }
               terrain.name = object["name"].filled_text().value_or(terrain.id);
               terrain.color = read_color(object["color"]);
               assign(terrain.defense, object["defense"].integer(-limits::stat, limits::stat));
               assign(terrain.avoid, object["avoid"].integer(-limits::percent, limits::percent));
               assign(terrain.blocks_sight, object["blocks_sight"].boolean());
               for (const Node& cost : object["move_cost"].required().entries()) {
                 const int steps = cost.integer(1, std::numeric_limits<int>::max()).value_or(1);
                 terrain.move_costs[cost.key_as_id()] = std::min(steps, impassable);
                 catalog.move_types.add(cost.key());
               }
               if (!object["move_cost"].is(Json::Kind::object)) catalog.move_types.complete = false;
               return terrain;
             });
  if (!file.is(Json::Kind::object)) catalog.move_types.complete = false;
}

}  // namespace guandu::pack

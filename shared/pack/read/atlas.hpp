// A pack's maps and worlds as they are read.
#pragma once

#include <string>

#include "shared/content/world.hpp"
#include "shared/pack/read/rows.hpp"

namespace guandu::pack {

struct MapDraft {
  WorldMap map;
  Node id;
  Register cities{"city"};
  // They can be checked once every scenario is read.
  std::vector<Mention> battlefields;
};

struct WorldDraft {
  WorldScenario world;
  Node id;
  Node file;
  // Those of its map.
  Register cities{.what = "city", .complete = false};
  Register nations{"nation"};
  RowFlags flags;
};

// Both by id.
struct Atlas {
  ById<MapDraft> maps;
  ById<WorldDraft> worlds;
  // Each is false if a problem already reported may have hidden an id.
  bool all_maps_read = true;
  bool all_worlds_read = true;
};

// In both, `file_stem` is the id of one that states none.
MapDraft read_world_map(const Node& file, const std::string& file_stem, const Catalog& catalog);
WorldDraft read_world_scenario(const Node& file, const std::string& file_stem, const Atlas& atlas,
                               const Catalog& catalog);

// The part of read_world_scenario that needs no more of a map than its cities' names.
Timeline read_timeline_keys(Object& object, RowReader& rows);

Register cities_on(const WorldMap& map);

}  // namespace guandu::pack

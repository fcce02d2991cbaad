#pragma once

#include <string>
#include <vector>

#include "shared/base/date.hpp"
#include "shared/content/definitions.hpp"
#include "shared/content/event_row.hpp"
#include "shared/content/scenario.hpp"
#include "shared/content/world.hpp"

namespace guandu {

struct Chapter {
  std::string scenario_id;
  std::string title;
  // The scenario's own date, or else a month after the chapter before.
  Date date;
  // Where it is marked on the world's map; empty for nowhere.
  std::string city;
};

struct Campaign {
  std::string id;
  std::string title;
  std::string start_scenario;
  // The file's `start_date`, or else the date of the start scenario.
  Date start_date;
  std::vector<std::string> initial_joined_officers;
  std::vector<Chapter> chapters;
  // They follow the rows of its world, if it has one.
  std::vector<EventRow> events;
  // Empty for a campaign without a world.
  std::string world_id;
  // The party's nation in that world, by name, and the share of its gold income that the party
  // gets.
  std::string nation;
  int income_percent = 0;
};

// A loaded content pack. Every id in it resolves.
struct Pack {
  // Of the parsed content, so that layout, comments and encoding do not matter.
  std::string hash;
  Definitions defs;
  ById<Campaign> campaigns;
  ById<Scenario> scenarios;
  ById<WorldMap> maps;
  ById<WorldScenario> worlds;
};

}  // namespace guandu

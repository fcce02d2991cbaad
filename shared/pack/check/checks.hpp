// Checks that look across the parts of a scenario, or across files.
#pragma once

#include <vector>

#include "shared/pack/check/reach.hpp"
#include "shared/pack/read/campaign.hpp"

namespace guandu::pack {

// Ids, cells and sides of a scenario's units. `list` is where a side without any is reported.
void check_units(const Node& list, const ScenarioDraft& draft);

// Spawns that the rules may skip because their cell or their career is taken.
void check_arrivals(const ScenarioDraft& draft);

// Part of check_units.
void check_spawn_cells(const ScenarioDraft& draft);

// In these two, `reach` is null if the map or some unit could not be read.
// Warns of objectives, items and traps that nobody can reach, and events that cannot fire.
void check_objectives(const ScenarioDraft& draft, Reach* reach);
void check_guards(const ScenarioDraft& draft, const Reach* reach);

// Flags and joined officers, in campaign order; and scenarios that nobody is led to.
void check_story(const std::vector<CampaignDraft>& campaigns, const Scenarios& scenarios,
                 const Atlas& atlas);

// The scenarios that maps name for their cities.
void check_battlefields(const Atlas& atlas, const Scenarios& scenarios);
// The cities and nations that victories take, in the world of each campaign that has them.
void check_claims(const std::vector<CampaignDraft>& campaigns, const Scenarios& scenarios);
// Founds a world that has no errors, on trial.
void check_founding(const WorldDraft& draft, const WorldMap& map, const Definitions& defs);

// Warns where a career saved in one chapter would surprise in a later one.
void check_careers(const CampaignDraft& campaign, const Catalog& catalog);

// Names that are free to choose, and so can be misspelt without dangling.
void check_move_types(const Node& terrain_file, const Catalog& catalog);
void check_item_types(const Node& items_file, const Catalog& catalog);

}  // namespace guandu::pack

#pragma once

#include <string>

#include "shared/base/dice.hpp"
#include "shared/content/world.hpp"
#include "shared/world/draft.hpp"

namespace guandu::world {

std::string seed_text(const Seed& seed);

// A city of the level's usual size, with nobody's flag over it.
City new_city(CityId id, const CitySite& site);

// Fills a draft that has only its date, seed and definitions: cities, nations, officers and rows,
// then the initial events. Throws Halt.
void found_world(Draft& draft, const WorldMap& map, const WorldScenario& scenario);

// The scenario under another file's rows and start year. Its officers keep their starting ages.
WorldScenario with_timeline(WorldScenario scenario, Timeline timeline);

}  // namespace guandu::world

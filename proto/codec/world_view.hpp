// The public face of a world.
#pragma once

#include "guandu/v1/world.pb.h"
#include "shared/content/definitions.hpp"
#include "shared/world/history.hpp"
#include "shared/world/state.hpp"

namespace guandu::codec {

// The enums list their values in the same order, from 1.
constexpr v1::Work work_on_the_wire(world::Work work) {
  return static_cast<v1::Work>(static_cast<int>(work) + 1);
}

// Cities go by name, since a save may have begun on an earlier version of the map.
v1::Atlas describe_atlas(const world::World& world, const WorldMap& map);
v1::Cities describe_cities(const world::World& world);
v1::Nations describe_nations(const world::World& world);
v1::WorldOfficers describe_officers(const world::World& world, const LevyClasses& classes,
                                    const Definitions& defs);
v1::Bets describe_bets(const world::World& world);
v1::HistoryEntry describe_notice(std::size_t id, const world::Notice& notice);

}  // namespace guandu::codec

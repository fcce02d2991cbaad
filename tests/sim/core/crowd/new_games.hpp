#pragma once

#include <string>

#include "tests/sim/core/crowd/scene.hpp"

namespace guandu::sim {

// A request that makes a room, or seeks one.
v1::ClientMessage new_game(Mode mode, const std::string& key, Chance& chance);

// Stores the conquest that the request would make, as it might stand after its three years of
// peace. Playing those would take a seed's whole time. The request then finds it by its key.
void found_conquest_at_war(const v1::CreateConquest& request, const v1::Account& host,
                           const server::Services& services);

}  // namespace guandu::sim

// How officers, crews and garrisons become the units of a battle of either kind.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "shared/battle/state.hpp"
#include "shared/conquest/marches.hpp"

namespace guandu::conquest {

inline constexpr int soldiers_to_a_hit_point = 200;

struct Company {
  // None for part of a garrison.
  OfficerId officer = OfficerId::none;
  int soldiers = 0;
  battle::Levy levy;
};

// By team: the attacker is the player's.
using Armies = std::array<std::vector<Company>, 2>;

int soldiers_in(const std::vector<Company>& army);

const std::string& class_of(const world::Officer& officer, const LevyClasses& classes);
Stats stats_of(const world::Officer& officer);

// As many soldiers as the city has defence and walls, in at most `places` companies.
struct Garrison {
  int companies = 0;
  int soldiers_each = 0;
  Stats stats;
};
Garrison garrison_of(const world::City& city, std::size_t places);

Armies armies_of(const world::World& world, const Siege& siege, const LevyClasses& classes,
                 const Definitions& defs);

}  // namespace guandu::conquest

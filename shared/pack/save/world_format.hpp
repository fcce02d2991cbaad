// What reading and writing a save's world have to agree on.
#pragma once

#include <array>
#include <string_view>

#include "shared/pack/read/values.hpp"
#include "shared/pack/save/format.hpp"

namespace guandu::pack {

// These go by the order of their enumerations.
inline constexpr std::array<std::string_view, 10> fortune_names{
    "none",       "harvest", "boom",  "cold",   "plague",
    "earthquake", "typhoon", "flood", "famine", "bandits"};
inline constexpr std::array<std::string_view, 4> officer_kind_names{"regular", "local", "leader",
                                                                    "invader"};

constexpr std::string_view key_of_max(world::Work work) {
  constexpr std::array keys{"agri_max", "comm_max", "secu_max", "def_max", "wall_max"};
  return keys.at(static_cast<std::size_t>(work));
}

struct OfficerFigure {
  std::string_view key;
  int world::Officer::* field;
  Range range;
  // The rules count it up without a limit, so a stored one may have passed its range.
  bool grows = false;
};

inline constexpr Range any_holding{0, world::max_holding};

inline constexpr std::array officer_figures{
    OfficerFigure{"rank", &world::Officer::rank, {world::free_rank, world::ruler_rank}},
    OfficerFigure{"leadership", &world::Officer::leadership, {1, world::max_stat}},
    OfficerFigure{"strength", &world::Officer::strength, {1, world::max_stat}},
    OfficerFigure{"intel", &world::Officer::intel, {1, world::max_stat}},
    OfficerFigure{"age", &world::Officer::age, any_holding, true},
    OfficerFigure{"death_year", &world::Officer::death_year, any_int},
    OfficerFigure{"belong", &world::Officer::belong, any_holding, true},
    OfficerFigure{"dedication", &world::Officer::dedication, any_holding, true},
    OfficerFigure{"crew",
                  &world::Officer::crew,
                  {0, 100 * (world::max_stat + (5 * world::max_unique_items))}},
    OfficerFigure{"train", &world::Officer::train, {0, 100}},
    OfficerFigure{"morale", &world::Officer::morale, {0, 100}},
    OfficerFigure{"injury", &world::Officer::injury, {0, world::max_injury}},
    OfficerFigure{"betray", &world::Officer::betray, {0, world::max_betray}},
    OfficerFigure{"domestic_age", &world::Officer::domestic_age, any_holding},
    OfficerFigure{"war_age", &world::Officer::war_age, any_holding},
    OfficerFigure{"unique_items", &world::Officer::unique_items, {0, world::max_unique_items}},
    OfficerFigure{"points", &world::Officer::points, any_holding, true},
    OfficerFigure{"score", &world::Officer::score, any_holding},
};

// Fills all but the date and the last event id. Only a stored world has its seed.
void read_world_state(const Node& node, world::World& world);

// For a world that was read from `node` with every value in range.
// Whether its ids resolve, and its parts agree as the rules keep them.
void check_world_links(const Node& node, const world::World& world);
// Whether it is of the campaign's map. Drops war specialities that the pack lacks.
void fit_world_to_pack(const Node& node, world::World& world, const Campaign& campaign,
                       const Pack& pack);

}  // namespace guandu::pack

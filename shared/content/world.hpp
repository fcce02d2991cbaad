// What the files under a pack's maps/ and worlds/ define.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "shared/content/event_row.hpp"
#include "shared/grid/cell.hpp"

namespace guandu {

// Each counts from 1 within its world.
enum class CityId : std::int32_t { none = 0 };
enum class NationId : std::int32_t { none = 0 };
enum class OfficerId : std::int32_t { none = 0 };

constexpr int number_of(CityId id) { return static_cast<int>(id); }
constexpr int number_of(NationId id) { return static_cast<int>(id); }
constexpr int number_of(OfficerId id) { return static_cast<int>(id); }

// Content may refer to a city or a nation either way.
using NameOrId = std::variant<int, std::string>;

struct CitySite {
  std::string name;
  // 1 port, 2 camp, 3 pass, 4 tribal, 5 small, 6 medium, 7 large, 8 metropolis.
  int level = 5;
  std::string province;
  Cell position;
  // Ascending. A road runs both ways.
  std::vector<CityId> neighbours;
  // The scenario in which people fight over it; empty if they cannot.
  std::string battlefield;
};

enum class LandformKind : std::uint8_t { land, lake, river, mountains, wall };

// For drawing only.
struct Landform {
  LandformKind kind = LandformKind::land;
  std::string name;
  std::vector<Cell> points;
};

// The class that an officer fights as, by their best stat. Empty for a classless soldier.
struct LevyClasses {
  std::string leadership;
  std::string strength;
  std::string intel;
  std::string garrison;
};

struct WorldMap {
  std::string id;
  std::string name;
  int width = 1000;
  int height = 1000;
  // City n is at index n - 1.
  std::vector<CitySite> cities;
  std::vector<Landform> landforms;
  LevyClasses classes;
};

struct NationPlan {
  std::string name;
  // `#rrggbb`.
  std::string color;
  int gold = 0;
  int rice = 2000;
  std::string description;
  int level = 1;
  // The capital first. A name that the map lacks, or that an earlier nation has, is passed over.
  std::vector<std::string> cities;
};

// The arguments of RegNPC and RegNeutralNPC that have an effect.
struct OfficerPlan {
  std::string name;
  NameOrId nation = 0;
  // Unset for a random one.
  std::optional<NameOrId> city;
  int leadership = 50;
  int strength = 50;
  int intel = 50;
  int rank = 0;
  int birth = 160;
  int death = 300;
  bool local = false;
};

// Runs right after an order has succeeded.
enum class Hook : std::uint8_t { move_to_troop_leader, gather_troop };

// How `const.staticEventHandlers` spells a hook and the order that it follows.
struct HookNames {
  Hook hook;
  std::string_view name;
  std::string_view original_name;
  std::string_view order;
  std::string_view original_order;
};

inline constexpr std::array hook_names{
    HookNames{Hook::move_to_troop_leader, "MoveToTroopLeader", "event_부대탑승즉시이동",
              "JoinTroop", R"(sammo\API\Troop\JoinTroop)"},
    HookNames{Hook::gather_troop, "GatherTroop", "event_부대발령즉시집합", "Assign",
              R"(sammo\Command\Nation\che_발령)"},
};

// The part of a world file that can be run on any map.
struct Timeline {
  int start_year = 180;
  bool default_events = true;
  // Without the default rows. Founding a world numbers them anew.
  std::vector<EventRow> events;
  // Only their conditions and actions count.
  std::vector<EventRow> initial_events;
  std::vector<Hook> hooks;
};

struct WorldScenario {
  std::string id;
  std::string title;
  std::string description;
  std::string map_id;
  // Offered in the lobby.
  bool conquest = true;
  // Nation n is at index n - 1.
  std::vector<NationPlan> nations;
  std::vector<OfficerPlan> officers;
  // The chronicle's first lines.
  std::vector<std::string> history;
  Timeline timeline;
};

}  // namespace guandu

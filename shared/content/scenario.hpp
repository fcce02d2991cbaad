#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/base/date.hpp"
#include "shared/base/ids.hpp"
#include "shared/content/conduct.hpp"
#include "shared/content/definitions.hpp"
#include "shared/content/flags.hpp"
#include "shared/content/map.hpp"
#include "shared/content/story_script.hpp"

namespace guandu {

inline constexpr std::size_t max_units_in_battle = 256;

// What a deployment puts in place of its class's figures.
struct Overrides {
  std::optional<int> move;
  std::optional<std::string> move_type;
  // These two are final: equipment does not widen them.
  std::optional<int> min_range;
  std::optional<int> max_range;

  bool operator==(const Overrides&) const = default;
};

// In cells.
struct Perception {
  int sight = 5;
  int hearing = 5;
  // Under fog, how far a unit is aware of foes at its sides and back.
  int around = 1;

  bool operator==(const Perception&) const = default;
};

// An entry of `deployments` or of the inline `units`. What it leaves out comes from its officer.
struct Deployment {
  std::string unit_id;
  std::string officer_id;
  std::string name;
  // Empty to take the officer's. An inline unit may have no class at all.
  std::string class_id;
  Team team = Team::enemy;
  // Unset for the team's first free spawn cell.
  std::optional<Cell> position;
  std::optional<int> level;
  std::optional<int> exp;
  SomeStats base;
  // An inline unit's stats, with class, growth and equipment already counted in.
  SomeStats final_stats;
  Overrides overrides;
  std::vector<std::string> skills;
  // Unset keeps the officer's item; an empty id bares the slot.
  PerSlot<std::optional<std::string>> equipment;
  bool requires_joined = false;
  bool controllable = true;
  bool persist_progression = true;
  int ai_target_priority = 0;
  // In a draft; unset to go by its figures.
  std::optional<int> cost;
  Facing facing = Facing::south;
  int initiative = 5;
  bool crouching = false;
  bool invisible = false;
  Perception perception;
  StandingOrder standing_order;
  // The `ai` entry.
  std::optional<Conduct> conduct;
  // In place of its officer's.
  std::optional<AutoSkill> auto_skill;
};

// A unit matches if it is on `team` (when given) and in either list (when one is given).
struct UnitFilter {
  std::optional<Team> team;
  std::vector<std::string> unit_ids;
  std::vector<std::string> officer_ids;
};

enum class ConditionKind : std::uint8_t {
  all_units_defeated,
  any_officer_defeated,
  any_unit_defeated,
  turn_reached,
  turn_limit,
  unit_reaches_tile,
  all_units_escaped,
  all,
  any,
};

struct Condition {
  ConditionKind kind = ConditionKind::all_units_defeated;
  // For turn_reached, `units.team` is the phase.
  UnitFilter units;
  int turn = 0;
  Cell cell;
  std::vector<Condition> parts;
  // The id of an event that has to fire first.
  std::string after_event;
  // For all_units_escaped: it is enough that those who are left have escaped.
  bool survivors = false;
};

struct Line {
  std::string speaker;
  std::string text;

  bool operator==(const Line&) const = default;
};

enum class TriggerKind : std::uint8_t {
  battle_start,
  battle_begin,
  turn_start,
  unit_reaches_tile,
  any_unit_defeated,
  all_units_defeated,
};

struct Trigger {
  TriggerKind kind = TriggerKind::battle_start;
  // For turn_start, `units.team` is the phase (the player's if unset).
  UnitFilter units;
  // Unset for every turn.
  std::optional<int> turn;
  Cell cell;
  Flags campaign_flags;

  bool awaits_a_fall() const {
    return kind == TriggerKind::any_unit_defeated || kind == TriggerKind::all_units_defeated;
  }
};

struct LogAction {
  std::string text;
};
struct DialogueAction {
  std::vector<Line> lines;
};
struct ObjectiveAction {
  std::optional<std::string> victory;
  std::optional<std::string> defeat;
};
struct SpawnAction {
  std::vector<Deployment> deployments;
};
struct StanceAction {
  UnitFilter units;
  StandingOrder order;
};
// Fire, flood or falling rock.
struct HazardAction {
  std::string name;
  std::vector<Cell> cells;
  // Of each unit's maximum HP.
  int percent = 0;
  // Unset to hurt both.
  std::optional<Team> team;
};
using ScenarioAction = std::variant<LogAction, DialogueAction, ObjectiveAction, SpawnAction,
                                    StanceAction, HazardAction>;

struct ScenarioEvent {
  std::string id;
  bool once = true;
  Trigger when;
  std::vector<ScenarioAction> actions;
};

// An entry that applies only while the save's flags match; no flags means always.
template <typename Value>
struct Gated {
  Flags campaign_flags;
  Value value;
};

struct Briefing {
  std::string title;
  std::string location;
  // `lines`, then those of `conditional_lines`.
  std::vector<Gated<Line>> lines;
};

struct ShopEntry {
  std::string item_id;
  // Unset when endless.
  std::optional<int> stock;
  // Until this flag is set the item is on show but not for sale.
  std::string unlock_flag;
};

struct Shop {
  // `items`, then those of `conditional_items`.
  std::vector<Gated<ShopEntry>> entries;
  // Overrides Rules::sell_percent; at 0 the shop buys nothing.
  std::optional<int> sell_percent;
};

struct RosterRules {
  std::optional<int> max_units;
  // Officers below it are drilled up to it.
  int min_level = 1;
  std::vector<std::string> required_officers;
  std::vector<std::string> required_units;
};

// What a victory does to the campaign's world, by name.
struct Claims {
  // `occupy_cities`: the party's nation takes them.
  std::vector<std::string> cities;
  // `destroy_nations`.
  std::vector<std::string> nations;

  bool empty() const { return cities.empty() && nations.empty(); }
  void add(const Claims& more) {
    cities.insert(cities.end(), more.cities.begin(), more.cities.end());
    nations.insert(nations.end(), more.nations.begin(), more.nations.end());
  }
  bool operator==(const Claims&) const = default;
};

struct Rewards {
  int gold = 0;
  std::vector<std::string> items;
  std::vector<std::string> join_officers;
  std::vector<std::string> leave_officers;
  Claims claims;
};

struct Choice {
  std::string id;
  std::string label;
  std::string description;
  Flags set_flags;
  Rewards rewards;
};

struct AutoBattlePlan {
  struct Enemy {
    int slot = 0;
    Deployment deployment;
  };

  std::vector<Enemy> enemies;
  int gold = 0;
  int exp = 0;
};

// A story script, run once after the first victory and its choice. Every name in it resolves.
struct Interlude {
  // The script's file within the pack.
  std::string path;
  script::Functions functions;
  std::string entry = "main";
  // The script's ids, to officer ids.
  ById<std::string> cast;
  ById<AutoBattlePlan> battles;
};

enum class TurnOrder : std::uint8_t { phases, ctr };

// A scenario's `rules`.
struct ScenarioRules {
  TurnOrder turn_order = TurnOrder::phases;
  bool stealth = false;
  bool fog = false;
  bool emergency_turns = false;
  bool no_random = false;
  // The turns for which a record of a foe lasts.
  int awareness_level = 5;

  // Whether it matters where units look.
  bool has_sight() const { return stealth || fog; }
  bool has_counters() const { return turn_order == TurnOrder::ctr; }
  bool operator==(const ScenarioRules&) const = default;
};

struct PlacedItem {
  std::string item_id;
  Cell cell;
  int count = 1;
};

struct PlacedTrap {
  std::string skill_id;
  Team team = Team::enemy;
  Cell cell;
};

struct Scenario {
  std::string id;
  std::string name;
  // `"mode": "skirmish"`: offered in the lobby for two sides.
  bool skirmish = false;
  // `"mode": "battlefield"`: a conquest's armies take the places of its units.
  bool battlefield = false;
  std::optional<Date> date;
  Map map;
  std::string victory_objective;
  std::string defeat_objective;
  Condition victory{.units = {.team = Team::enemy}};
  Condition defeat{.units = {.team = Team::player}};
  Briefing briefing;
  Shop shop;
  RosterRules roster;
  // Empty when the file names none: the player's starting cells serve.
  std::vector<Cell> formation;
  // `deployments`, then the inline `units`.
  std::vector<Deployment> deployments;
  std::vector<ScenarioEvent> events;
  Rewards rewards;
  std::vector<Line> post_battle_dialogue;
  std::vector<Choice> choices;
  std::optional<Interlude> interlude;
  ScenarioRules rules;
  std::vector<Patrol> patrols;
  std::vector<PlacedItem> ground_items;
  std::vector<PlacedTrap> traps;
};

// Those of the start, then those of the events, in file order.
std::vector<const Deployment*> all_deployments(const Scenario& scenario);

// Where the team may place its units before the first turn.
std::vector<Cell> formation_cells(const Scenario& scenario, Team team);

// False only for a campaign's foes. Either side of any other battle may be a person's.
inline bool is_for_people(const Scenario& scenario, Team team) {
  return team == Team::player || scenario.skirmish || scenario.battlefield;
}

}  // namespace guandu

// A scenario as it is read, with the places in its file that later checks point at.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/content/scenario.hpp"
#include "shared/pack/read/catalog.hpp"

namespace guandu::pack {

struct Spot {
  Node node;
  Cell cell;
};

struct Placement {
  Deployment deployment;
  Node node;
  Node id;
  Node position;
  // The index of the event that spawns it; unset for a starting unit.
  std::optional<std::size_t> event;
  Doubts doubts;
  // These three are unset where a reported problem leaves them in doubt.
  std::optional<Cell> cell;
  // Empty for a unit without a class.
  std::optional<std::string> class_id;
  std::optional<std::string> move_type;
  // The known skills that its pickers name.
  std::vector<Mention> picked_skills;

  // Whether it is, or but for a reported problem might be, one of those that `filter` means.
  bool may_match(const UnitFilter& filter) const;
  bool is_on(Team team) const { return deployment.team == team && doubts.spare({"team"}); }
  // Whether it takes its career from the save, and leaves it there.
  bool has_career() const {
    return is_on(Team::player) && deployment.persist_progression &&
           doubts.spare({"unit_id", "id", "officer_id", "persist_progression"});
  }
  bool takes_spawn_cell() const { return !position && doubts.spare({"pos", "team"}); }
  bool may_lead(Team team) const { return may_match({.team = team}) && deployment.controllable; }
};

// A flag that something waits for.
struct FlagUse {
  Node node;
  std::string flag;
  // Unset if any value but false will do.
  std::optional<FlagValue> value;
};

// A flag that something sets.
struct FlagSource {
  std::string flag;
  // Unset if it could be any.
  std::optional<FlagValue> value;
};

// A condition's place in the file, with those of its parts.
struct ConditionSource {
  Node node;
  std::vector<ConditionSource> parts;
  // The file states no condition, and `node` is the whole file.
  bool by_default = false;

  bool is_sound() const { return by_default || node.is_sound(); }
};

// A filter whose ids can be checked once every unit is known.
struct FilterUse {
  std::optional<Team> team;
  std::vector<Mention> units;
  std::vector<Mention> officers;
};

struct RouteSource {
  Node id;
  // The nodes whose cell could be read.
  std::vector<Spot> stops;
};

// Each is true if the scenario has the option, or but for a reported problem might have.
struct LikelyRules {
  bool ctr = false;
  bool stealth = false;
  bool fog = false;
};

struct ScenarioDraft {
  ScenarioDraft(const Node& root, const Catalog& definitions)
      : file(root),
        catalog(&definitions),
        id(root),
        mode(root),
        date(root),
        victory{root},
        defeat{root} {}

  Node file;
  const Catalog* catalog;
  Scenario scenario;

  Node id;
  Node mode;
  Node date;
  ConditionSource victory;
  ConditionSource defeat;
  // One for each event.
  std::vector<Node> triggers;
  std::vector<Placement> placements;
  std::vector<FilterUse> filters;
  std::vector<FlagUse> flag_uses;
  // The officer of each `requires_joined` unit.
  std::vector<Mention> gates;
  // One for each patrol.
  std::vector<RouteSource> routes;
  // Ground items and traps.
  std::vector<Spot> objects;
  LikelyRules may_use;
  // Those of its rewards and its choices.
  std::vector<Mention> claimed_cities;
  std::vector<Mention> claimed_nations;
  // It is read after the rest, since its script is another file.
  std::optional<Node> interlude;
  std::vector<FlagSource> script_flags;
  // Officer ids.
  IdSet script_recruits;

  Register units{"unit"};
  Register events{"event"};
  Register patrols{"patrol"};
  // The map has its size. Cells whose terrain is in doubt are open to everybody.
  bool map_sized = false;
  // Each is false if a problem already reported may have hidden one of these.
  bool all_units_read = true;
  bool all_spawns_read = false;
  bool all_exits_read = false;
  bool all_flags_read = false;
  bool all_joiners_read = false;

  int faults() const { return file.document().faults(); }
  bool may_be_skirmish() const {
    return scenario.skirmish || !mode.is_sound() || !file.is(Json::Kind::object);
  }
  bool may_be_battlefield() const {
    return scenario.battlefield || !mode.is_sound() || !file.is(Json::Kind::object);
  }
  // Null for a starting unit, or if the trigger has an error.
  const Trigger* trigger_of(const Placement& placement) const;
  // Whether `team`, if one is named, has to wait for the other's phase in each turn.
  bool plays_second(std::optional<Team> team) const {
    return team == Team::enemy && scenario.rules.turn_order == TurnOrder::phases;
  }
  // Whether an event brings it before anybody can move.
  bool comes_at_opening(const Placement& placement) const;
  void lose_units() { all_units_read = units.complete = false; }
};

// `file_stem` is the id of a scenario that states none.
ScenarioDraft read_scenario(const Node& file, const std::string& file_stem, const Catalog& catalog);

// The parts of read_scenario, in the order that it calls them.
void read_options(const Node& node, ScenarioDraft& draft);
void read_map(const Node& node, ScenarioDraft& draft);
void read_patrols(const Node& node, ScenarioDraft& draft);
void read_ground_items(const Node& node, ScenarioDraft& draft);
void read_traps(const Node& node, ScenarioDraft& draft);
// `entry` is of `units` if `inline_unit`. Returns nothing unless it is an object.
std::optional<Deployment> read_deployment(const Node& entry, bool inline_unit,
                                          std::optional<std::size_t> event, ScenarioDraft& draft);
void read_events(const Node& node, ScenarioDraft& draft);
void read_conditions(const Node& node, ScenarioDraft& draft);
void read_briefing(const Node& node, ScenarioDraft& draft);
void read_shop(const Node& node, ScenarioDraft& draft);
void read_roster_rules(const Node& node, ScenarioDraft& draft);
void read_formation(const Node& node, ScenarioDraft& draft);
void read_aftermath(Object& scenario, ScenarioDraft& draft);

// A deployment that has no place on a map.
Deployment read_auto_enemy(Object& object, const Catalog& catalog);

// Parts of a map and of a deployment.
void read_barriers(Object& object, ScenarioDraft& draft);
void read_bearing(Object& object, Deployment& deployment, const ScenarioDraft& draft);
StandingOrder read_standing_order(Object& object, const ScenarioDraft& draft);
std::optional<Conduct> read_conduct(const Node& node, const ScenarioDraft& draft,
                                    std::vector<Mention>& picked_skills);

// Says nothing of a value that is left out, or that has an error.
void warn_of_no_effect(const Node& node, std::string_view what, std::string_view option);
// Reports a cell that lies off the map or in the void, and reads it as nothing.
std::optional<Cell> read_map_cell(const Node& node, const ScenarioDraft& draft,
                                  Finding finding = Finding::fault);
// Row by row, the void included.
std::vector<Cell> read_rect(const Node& node, const ScenarioDraft& draft);
// Leaves out repeats.
std::vector<Cell> read_cell_set(const Node& list, std::string_view what,
                                const ScenarioDraft& draft);
UnitFilter read_filter(Object& object, ScenarioDraft& draft);
Flags read_wanted_flags(const Node& node, ScenarioDraft& draft);
std::vector<Line> read_lines(const Node& node);

}  // namespace guandu::pack

#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "shared/base/dice.hpp"
#include "shared/battle/unit.hpp"
#include "shared/content/pack.hpp"

namespace guandu::battle {

// Raise this whenever the same seed and commands would give another game.
inline constexpr std::uint32_t rules_version = 1;

enum class Stage : std::uint8_t { deployment, fighting, finished };

using Seats = std::bitset<seat_count>;

struct UndoableMove {
  UnitId unit = UnitId::none;
  Status before;

  bool operator==(const UndoableMove&) const = default;
};

// The turn that a unit gets for being spotted.
struct Emergency {
  UnitId unit = UnitId::none;
  bool may_move = false;
  bool may_act = false;
  bool begun = false;

  bool operator==(const Emergency&) const = default;
};

struct Flow {
  Stage stage = Stage::deployment;
  int turn = 1;
  // Whose phase or counter turn it is, or was last.
  Team acting = Team::player;
  // By team: names the phase or turn that a command answers. One count would reveal hidden turns.
  std::array<std::uint32_t, 2> decisions{1, 1};
  Seats ended;
  // The moves since anything else happened, latest last.
  std::vector<UndoableMove> undoable;
  // Unset after a draw too.
  std::optional<Team> winner;
  bool resigned = false;
  // The rest of this group is for counter turns.
  int ticks = 0;
  // None between turns.
  UnitId active = UnitId::none;
  // The player's team has nobody to command, and the counters wait for its word.
  bool stalled = false;

  // The first interrupts play; the others wait for it.
  std::vector<Emergency> emergencies;

  std::uint32_t decision_of(Team team) const { return decisions[index_of(team)]; }
  // The one unit that may be given orders, in a counter or emergency turn.
  UnitId soloist() const { return emergencies.empty() ? active : emergencies.front().unit; }
  bool in_emergency() const { return !emergencies.empty() && emergencies.front().begun; }
  bool operator==(const Flow&) const = default;
};

struct StoryLine {
  std::uint32_t number = 0;
  Line line;
  bool dialogue = false;

  bool operator==(const StoryLine&) const = default;
};

struct Story {
  std::string victory_objective;
  std::string defeat_objective;
  // The latest lines only.
  std::vector<StoryLine> lines;
  std::vector<std::string> fired_events;
  // Of the player's persistent units, for the report after a victory.
  std::vector<Advancement> advancements;

  bool operator==(const Story&) const = default;
};

// By team.
using Supplies = std::array<Inventory, 2>;

// Like items on one cell. A consumable is gear with no past.
struct Pile {
  Cell cell;
  Gear item;
  int count = 1;

  bool operator==(const Pile&) const = default;
};

struct Trap {
  Cell cell;
  Team team = Team::enemy;
  std::string skill_id;
  // The skill's power, plus its layer's stat at the time.
  int force = 0;
  // None for a trap that the scenario laid.
  UnitId layer = UnitId::none;

  bool operator==(const Trap&) const = default;
};

struct Objects {
  // In `pile_order`, which tells nothing of when they were left.
  std::vector<Pile> piles;
  std::vector<Trap> traps;

  bool operator==(const Objects&) const = default;
};

inline auto pile_order(const Pile& pile) {
  return std::tie(pile.cell, pile.item.item_id, pile.item.enhancement, pile.item.wear);
}

// What a vantage last learnt of things that can change out of its sight.
struct Memory {
  // Kept only under fog.
  std::vector<Pile> piles;
  // Stands still through hidden turns, or the counters would count them.
  int ticks = 0;

  bool operator==(const Memory&) const = default;
};

// By vantage.
using Knowledge = std::array<Memory, all_vantages.size()>;

// A conquest's officer and crew, or part of a garrison.
struct Levy {
  Team team = Team::player;
  std::string name;
  std::string class_id;
  Stats stats;
  // Empty for none.
  std::string skill_id;

  bool operator==(const Levy&) const = default;
};

// What the battle was opened with. Never changes.
struct Origin {
  std::string scenario_id;
  Seed seed{};
  Flags flags;
  std::vector<std::string> joined_officers;
  Roster roster;
  // These two are a skirmish room's choice.
  bool added_fog = false;
  int draft_points = 0;
  // If there are any, a team's nth takes the place of its nth deployment, and the rest stay away.
  std::vector<Levy> levies;

  bool operator==(const Origin&) const = default;
};

inline ScenarioRules rules_in_force(const Scenario& scenario, const Origin& origin) {
  ScenarioRules rules = scenario.rules;
  rules.fog = rules.fog || origin.added_fog;
  return rules;
}

struct State {
  std::shared_ptr<const Pack> pack;
  // Points into the pack.
  const Scenario* scenario = nullptr;
  Origin origin;
  ScenarioRules options;
  Flow flow;
  Story story;
  Supplies supplies;
  Objects objects;
  Knowledge knowledge;
  // Unit n is at index n - 1.
  std::vector<Unit> units;

  const Definitions& defs() const { return pack->defs; }
  const Map& map() const { return scenario->map; }
  const ScenarioRules& rules() const { return options; }
  const Unit& unit(UnitId id) const { return units[static_cast<std::size_t>(id) - 1]; }
  Unit& unit(UnitId id) { return units[static_cast<std::size_t>(id) - 1]; }
  // Hidden or not.
  const Unit* unit_at(Cell cell) const {
    for (const Unit& candidate : units) {
      if (candidate.fielded() && candidate.position() == cell) return &candidate;
    }
    return nullptr;
  }
  bool operator==(const State&) const = default;
};

}  // namespace guandu::battle

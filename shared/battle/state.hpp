#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shared/army/career.hpp"
#include "shared/base/dice.hpp"
#include "shared/base/ids.hpp"
#include "shared/content/pack.hpp"

namespace guandu::battle {

// Raise this whenever the same seed and commands would give another game.
inline constexpr std::uint32_t rules_version = 1;

// Fixed when a unit arrives.
struct Identity {
  // The deployment's `unit_id`.
  std::string key;
  std::string name;
  std::string officer_id;
  Team team = Team::player;
  bool controllable = true;
  bool persistent = true;
  // Cannot be sent to the reserve.
  bool required = true;
  int target_priority = 0;
  Overrides overrides;
  std::vector<std::string> lent_skills;

  bool operator==(const Identity&) const = default;
};

// Changes with EXP and equipment.
struct Ability {
  Career career;
  Sheet sheet;

  bool operator==(const Ability&) const = default;
};

enum class Standing : std::uint8_t { fielded, reserve, defeated };

// Changes with nearly every command, and is small for that reason.
struct Status {
  Cell position;
  Standing standing = Standing::fielded;
  int hp = 0;
  int mp = 0;
  bool moved = false;
  bool acted = false;
  SeatId seat{};
  // Actions taken since its turn began; part of what names a roll.
  std::uint32_t actions = 0;

  bool operator==(const Status&) const = default;
};

struct Unit {
  UnitId id = UnitId::none;
  Identity identity;
  Ability ability;
  Status status;

  Team team() const { return identity.team; }
  Cell position() const { return status.position; }
  const Sheet& sheet() const { return ability.sheet; }
  int stat(Stat which) const { return ability.sheet.stats[which]; }
  bool fielded() const { return status.standing == Standing::fielded; }
  const std::string& roster_key() const {
    return identity.officer_id.empty() ? identity.key : identity.officer_id;
  }
  bool operator==(const Unit&) const = default;
};

enum class Stage : std::uint8_t { deployment, fighting, finished };

using Seats = std::bitset<seat_count>;

struct UndoableMove {
  UnitId unit = UnitId::none;
  Cell from;

  bool operator==(const UndoableMove&) const = default;
};

struct Flow {
  Stage stage = Stage::deployment;
  int turn = 1;
  Team acting = Team::player;
  // Names the phase that a command answers.
  std::uint32_t decision = 1;
  Seats ended;
  // The moves since anything else happened, latest last.
  std::vector<UndoableMove> undoable;
  std::optional<Team> winner;
  bool resigned = false;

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

// What the battle was opened with. Never changes.
struct Origin {
  std::string scenario_id;
  Seed seed{};
  Flags flags;
  std::vector<std::string> joined_officers;
  Roster roster;

  bool operator==(const Origin&) const = default;
};

struct State {
  std::shared_ptr<const Pack> pack;
  // Points into the pack.
  const Scenario* scenario = nullptr;
  Origin origin;
  Flow flow;
  Story story;
  Supplies supplies;
  // Unit n is at index n - 1.
  std::vector<Unit> units;

  const Definitions& defs() const { return pack->defs; }
  const Unit& unit(UnitId id) const { return units[static_cast<std::size_t>(id) - 1]; }
  Unit& unit(UnitId id) { return units[static_cast<std::size_t>(id) - 1]; }
  bool operator==(const State&) const = default;
};

}  // namespace guandu::battle

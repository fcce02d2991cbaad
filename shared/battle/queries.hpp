// Previews. They ask the checks that commands go through, so the two cannot disagree.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/battle/combat.hpp"

namespace guandu::battle {

struct Destination {
  Cell cell;
  int cost = 0;
  std::vector<Cell> path;
  std::vector<UnitId> attack_targets;
};

struct Targets {
  // The skill or item.
  std::string id;
  std::vector<UnitId> units;
};

struct Options {
  std::vector<Destination> moves;
  // The rest are legal from where the unit stands.
  std::vector<UnitId> attack_targets;
  std::vector<Targets> skills;
  std::vector<Targets> items;
  std::vector<Equip> equips;
  bool can_wait = false;
  std::vector<Cell> threat;
};

// Holds only `threat` unless `seat` can command the unit now.
Result<Options, Rejection> options_of(const View& view, std::optional<SeatId> seat, UnitId id);

struct Forecast {
  Exchange exchange;
  std::vector<Outcome> outcomes;
};

// An empty `skill_id` means a plain attack. `from` is a cell that the unit could move to first.
Result<Forecast, Rejection> forecast(const View& view, UnitId unit_id, UnitId target_id,
                                     const std::string& skill_id, std::optional<Cell> from);

// The cells that the unit could strike, by weapon or skill, after a full move. Row by row.
std::vector<Cell> threat_of(const View& view, const Unit& unit);
// The threat of all of `team`'s units together.
std::vector<Cell> danger_from(const View& view, Team team);

}  // namespace guandu::battle

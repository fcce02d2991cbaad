// What a unit may do. These ask the checks that commands go through, so the two cannot disagree.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/base/result.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

struct Destination {
  Cell cell;
  int cost = 0;
  std::vector<Cell> path;
  std::vector<UnitId> attack_targets;
  // The strongest stimulus that the walk would give a foe in view.
  Awareness exposure = Awareness::unaware;
};

struct Targets {
  // The skill or item.
  std::string id;
  std::vector<UnitId> units;
  std::vector<Cell> cells;
  std::vector<Facing> directions;
};

struct Options {
  std::vector<Destination> moves;
  // The rest are legal from where the unit stands.
  std::vector<UnitId> attack_targets;
  std::vector<Targets> skills;
  std::vector<Targets> items;
  std::vector<Equip> equips;
  std::vector<PickUp> pick_ups;
  std::vector<Drop> drops;
  bool can_wait = false;
  // Or to stand up.
  bool can_crouch = false;
  bool can_escape = false;
  std::vector<Cell> threat;
};

// Holds only `threat` unless `seat` can command the unit now.
Result<Options, Rejection> options_of(const View& view, std::optional<SeatId> seat, UnitId id);

// The cells that the unit could strike, by weapon or skill, after a full move. Row by row.
std::vector<Cell> threat_of(const View& view, const Unit& unit);
// The threat of all of `team`'s units together.
std::vector<Cell> danger_from(const View& view, Team team);

}  // namespace guandu::battle

#pragma once

#include <optional>
#include <vector>

#include "shared/battle/view.hpp"

namespace guandu::ai {

struct Errand {
  UnitId runner = UnitId::none;
  Cell cell;
  // The cell has to be entered; standing there is not enough.
  bool springs_event = false;
};

// What a side is playing for, read from the scenario's conditions.
struct Goals {
  std::vector<Errand> errands;
  // Foes whose fall wins the battle, or who threaten a precious unit that cannot flee.
  std::vector<UnitId> quarry;
  // Those of them whose arrival somewhere loses it.
  std::vector<UnitId> fugitives;
  // Own units whose fall loses it.
  std::vector<UnitId> precious;
  // Where precious units stand that cannot move.
  std::vector<Cell> to_defend;
  // The battle is lost when it ends.
  std::optional<int> last_turn;
  // False when it is enough to last, or to arrive.
  bool must_fight = false;
  // All who have no errand make for the exits.
  bool must_escape = false;
  // Those whom an errand names, and those of them in reserve whom nobody can stand in for.
  std::vector<UnitId> named_runners;
  std::vector<UnitId> wanted_from_reserve;

  bool only_has_to_last() const { return !must_fight && errands.empty(); }
};

Goals goals_of(const battle::View& view);

}  // namespace guandu::ai

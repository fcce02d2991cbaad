// What an action would do, as far as the view knows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/battle/combat.hpp"

namespace guandu::battle {

struct Hit {
  UnitId unit;
  Blow blow;
};

struct Earshot {
  Cell points_at;
  // Where a foe of ordinary hearing would hear it.
  std::vector<Cell> cells;
  // The foes in view who would.
  std::vector<UnitId> listeners;
};

struct Forecast {
  // These two are for an action that is aimed at one unit alone; otherwise there are no outcomes.
  Exchange exchange;
  std::vector<Outcome> outcomes;
  std::vector<Cell> area;
  std::vector<Hit> hits;
  std::optional<Earshot> earshot;
};

// An empty `skill_id` means a plain attack. `from` is a cell that the unit could move to first.
Result<Forecast, Rejection> forecast(const View& view, UnitId unit_id, const Aim& aim,
                                     const std::string& skill_id, std::optional<Cell> from);

}  // namespace guandu::battle

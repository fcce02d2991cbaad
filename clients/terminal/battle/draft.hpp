#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "clients/terminal/ui/canvas.hpp"
#include "guandu/v1/battle.pb.h"

namespace guandu::terminal {

// An action that waits for its target.
struct Aim {
  enum class Kind { attack, skill, item };
  Kind kind = Kind::attack;
  // Of the skill or item.
  std::string id;
};

// One legal way to aim, and the cell that stands for it.
struct Target {
  Spot spot;
  v1::ForecastQuery query;
};

// An action that waits for confirmation.
struct Plan {
  Target target;
  v1::Forecast forecast;
};

// The order that the player is putting together.
struct Draft {
  Spot cursor;
  // 0 for nobody.
  std::uint32_t unit_id = 0;
  v1::Options options;
  std::optional<Aim> aim;
  std::optional<Plan> plan;
  // Set while it is shown.
  std::optional<v1::Danger> danger;
  bool all_cones = false;
};

// What the options allow for the draft's aim, or else for an attack.
std::vector<Target> targets_of(const v1::BattleView& view, const Draft& draft);
// Null unless the options list it.
const v1::Destination* move_to(const Draft& draft, Spot spot);
// The walk that Enter would start.
const v1::Destination* pending_move(const Draft& draft);

}  // namespace guandu::terminal

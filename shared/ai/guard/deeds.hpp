// The best use that a guard can make of one skill, from anywhere within its move.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::ai {

// A foe that the guard has located. It may have dropped out of view during the guard's move.
struct Mark {
  UnitId unit;
  Cell cell;
};

std::vector<Mark> located_foes(const battle::View& view, const battle::Unit& guard);

struct Deed {
  Cell from;
  battle::Order order;
};

// Unset if no cell and aim would affect a target. `skill_id` may be `basic_attack`.
std::optional<Deed> best_deed(const battle::View& view, const battle::Unit& guard,
                              std::span<const Mark> marks, const std::string& skill_id);

}  // namespace guandu::ai

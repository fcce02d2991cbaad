#pragma once

#include <optional>

#include "shared/battle/commands.hpp"

namespace guandu::ai {

// One unit's next order, and the computer's notes on it if they change.
struct Decision {
  battle::Order order;
  std::optional<battle::Duty> duty;
};

}  // namespace guandu::ai

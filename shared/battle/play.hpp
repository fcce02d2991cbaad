// The rules' front door.
#pragma once

#include <optional>

#include "shared/base/rejection.hpp"
#include "shared/base/result.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// `view` is that of the sender's team.
Verdict check(const View& view, const Command& command);

// Carries the command out and says what it changed. A rejection changes nothing.
Result<Step, Rejection> play(State& state, const Command& command);

// The Tick that whoever hosts the battle has to play before anybody can give an order.
std::optional<Command> due_tick(const State& state);

}  // namespace guandu::battle

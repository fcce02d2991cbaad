// The rules' front door.
#pragma once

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

}  // namespace guandu::battle

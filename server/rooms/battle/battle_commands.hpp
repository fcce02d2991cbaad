// Who may send which command to a battle.
#pragma once

#include "server/rooms/battle/proceedings.hpp"
#include "server/runtime/refusal.hpp"

namespace guandu::server {

// Changes nothing when it refuses; otherwise records at least one entry.
MaybeError obey(Proceedings& game, const v1::Account& sender, const v1::Command& command);

}  // namespace guandu::server

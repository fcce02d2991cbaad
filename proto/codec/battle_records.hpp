// A battle as it is stored. Neither direction runs a rule.
#pragma once

#include <memory>

#include "guandu/v1/records.pb.h"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"

namespace guandu::codec {

v1::BattleRecord to_record(const battle::State& state);
// The command, what it changed and its cues. The room adds its own parts.
v1::JournalEntry to_entry(const battle::Command& command, const battle::Step& step);

// Throws std::exception if the record does not describe a battle of this pack.
battle::State from_record(const v1::BattleRecord& record, std::shared_ptr<const Pack> pack);

}  // namespace guandu::codec

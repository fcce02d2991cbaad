// A battle as it is stored. Neither direction runs a rule.
#pragma once

#include <memory>

#include "guandu/v1/records.pb.h"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"

namespace guandu::codec {

v1::BattleRecord to_record(const battle::State& state);
// The command and what it changed. The room adds its own parts.
void put_step(v1::JournalEntry& entry, const battle::Command& command, const battle::Step& step);
v1::JournalEntry to_entry(const battle::Command& command, const battle::Step& step);
// The entry's list of the diff's cues, which views that were sent the same share. Made if need be.
v1::Telling& telling_of(v1::JournalEntry& entry, const v1::Diff& diff);

// Unset for an entry that the rules had no part in, such as a change of seats.
std::optional<battle::Command> command_of(const v1::JournalEntry& entry,
                                          const battle::State& before);

// Throws std::exception if the record does not describe a battle of this pack.
battle::State from_record(const v1::BattleRecord& record, std::shared_ptr<const Pack> pack);

}  // namespace guandu::codec

// The parts of a battle that views and records have in common.
#pragma once

#include "guandu/v1/battle.pb.h"
#include "proto/codec/values.hpp"
#include "shared/battle/state.hpp"

namespace guandu::codec {

v1::Stage to_proto(battle::Stage stage);
v1::Standing to_proto(battle::Standing standing);
v1::Awareness to_proto(battle::Awareness awareness);
v1::UnitIdentity to_proto(const battle::Identity& identity);
v1::StoryLine to_proto(const battle::StoryLine& line);
v1::Story to_proto(const battle::Story& story);
// Leaves the subject to the caller.
v1::Record to_proto(const battle::Record& record);

}  // namespace guandu::codec

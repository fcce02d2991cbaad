#pragma once

#include "guandu/v1/battle.pb.h"
#include "proto/codec/values.hpp"
#include "shared/battle/cues.hpp"

namespace guandu::codec {

v1::StoryLine to_proto(const battle::StoryLine& line);
v1::Cue encode_cue(const battle::Cue& cue);

}  // namespace guandu::codec

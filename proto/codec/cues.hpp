#pragma once

#include "guandu/v1/battle.pb.h"
#include "shared/battle/cues.hpp"
#include "shared/battle/view.hpp"

namespace guandu::codec {

// For a cue that this view has witnessed.
v1::Cue encode_cue(const battle::View& view, const battle::Cue& cue);

}  // namespace guandu::codec

#pragma once

#include "guandu/v1/wire.pb.h"
#include "shared/battle/cues.hpp"
#include "shared/battle/view.hpp"

namespace guandu::codec {

// Adds those of the step's cues that the view may be shown.
void put_cues(v1::Diff& diff, const battle::View& view, const battle::Step& step);
// A quick way to tell that `put_cues` would give the same for both. It may say no when it would.
bool have_the_same_cues(const battle::State& state, const battle::Step& step, battle::Vantage one,
                        battle::Vantage other);

}  // namespace guandu::codec

// What a viewer of a battle is sent. All of it is read through the viewer's battle::View.
#pragma once

#include "guandu/v1/battle.pb.h"
#include "guandu/v1/wire.pb.h"
#include "shared/battle/changes.hpp"
#include "shared/battle/view.hpp"

namespace guandu::codec {

// Leaves the seating, and the parts of `info` that only a room knows, to the caller.
v1::BattleView snapshot_of(const battle::View& view);

// What the step changed for this viewer. `view` shows the state after the step. With `put_cues`, it
// makes a diff.
void put_patch(v1::BattleView& patch, const battle::View& view, const battle::Step& step);
// Whether the viewer has nothing to learn from it.
bool is_silent(const v1::Diff& diff);

}  // namespace guandu::codec

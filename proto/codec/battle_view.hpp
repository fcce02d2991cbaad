// What a viewer of a battle is sent. All of it is read through the viewer's battle::View.
#pragma once

#include "guandu/v1/battle.pb.h"
#include "guandu/v1/wire.pb.h"
#include "shared/battle/changes.hpp"
#include "shared/battle/view.hpp"

namespace guandu::codec {

// Leaves the seating, and the parts of `info` that only a room knows, to the caller.
v1::BattleView snapshot_of(const battle::View& view);

// The step as this viewer may know it, without a version. `view` shows the state after the step.
// Unset if the viewer has nothing to learn from it.
std::optional<v1::Diff> diff_of(const battle::View& view, const battle::Step& step);
// Its parts, with `put_cues`, for a caller that shares work between views.
void put_patch(v1::BattleView& patch, const battle::View& view, const battle::Step& step);
bool is_silent(const v1::Diff& diff);

}  // namespace guandu::codec

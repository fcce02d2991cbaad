#pragma once

#include "guandu/v1/battle.pb.h"

namespace guandu::codec {

// The diff that turns one snapshot of a view into a later one, found by comparing them.
v1::BattleView difference(const v1::BattleView& before, const v1::BattleView& after);

}  // namespace guandu::codec

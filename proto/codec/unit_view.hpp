// A unit as a viewer may know it.
#pragma once

#include "guandu/v1/battle.pb.h"
#include "shared/battle/changes.hpp"
#include "shared/battle/view.hpp"

namespace guandu::codec {

// Without what it sees and believes.
v1::Unit outline_unit(const battle::View& view, const battle::Unit& unit,
                      const battle::Status& status);
v1::Unit describe_unit(const battle::View& view, const battle::Unit& unit);

// What has changed. False, leaving `out` empty, if the view shows none of it.
bool put_unit_patch(v1::Unit& out, const battle::View& view, const battle::Unit& unit,
                    const battle::UnitChange& before);

}  // namespace guandu::codec

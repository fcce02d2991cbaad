// A unit as a viewer may know it.
#pragma once

#include <optional>

#include "guandu/v1/battle.pb.h"
#include "shared/battle/changes.hpp"
#include "shared/battle/view.hpp"

namespace guandu::codec {

// Without what it sees and believes.
v1::Unit outline_unit(const battle::View& view, const battle::Unit& unit,
                      const battle::Status& status);
v1::Unit describe_unit(const battle::View& view, const battle::Unit& unit);

// For a unit that was in view before, too. Unset if nothing that the viewer may know has changed.
std::optional<v1::Unit> unit_patch(const battle::View& view, const battle::Unit& unit,
                                   const battle::UnitChange& before);

}  // namespace guandu::codec

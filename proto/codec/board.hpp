#pragma once

#include "guandu/v1/battle.pb.h"
#include "shared/battle/view.hpp"

namespace guandu::codec {

v1::Terrain describe_terrain(const Terrain& terrain);

// The ground, which is public and never changes.
v1::Board board_of(const battle::View& view);

}  // namespace guandu::codec

#pragma once

#include "server/rooms/room.hpp"
#include "shared/content/map.hpp"

namespace guandu::server {

// Shows the sender's side a cell, and answers the sender unless it refuses.
MaybeError point_out(const Room& room, const Map& map, Viewer& sender, const v1::Point& point,
                     std::uint32_t request_id);

}  // namespace guandu::server

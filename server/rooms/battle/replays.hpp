// A battle's past, rebuilt from what its journal says changed. No rule is run again.
#pragma once

#include "server/rooms/battle/proceedings.hpp"
#include "server/rooms/room.hpp"

namespace guandu::server {

// Either refuses at once or answers later.
MaybeError send_replay(Room& room, const Proceedings& game, const std::shared_ptr<Viewer>& asker,
                       const v1::ReplayQuery& query, std::uint32_t request_id);

}  // namespace guandu::server

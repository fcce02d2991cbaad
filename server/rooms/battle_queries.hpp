#pragma once

#include <optional>

#include "guandu/v1/wire.pb.h"
#include "shared/battle/view.hpp"

namespace guandu::server {

// The answer, or an error. `seat` is the asker's, and `view` that of its team.
v1::ServerMessage answer_query(const battle::View& view, std::optional<SeatId> seat,
                               const v1::ClientMessage& query);

}  // namespace guandu::server

// A viewer's queries about a battle.
#pragma once

#include <optional>

#include "guandu/v1/wire.pb.h"
#include "shared/battle/view.hpp"

namespace guandu::codec {

// The answer, or the rules' refusal; unset if the message is no such query. `seat` is the asker's,
// and `view` that of its team.
std::optional<v1::ServerMessage> answer_query(const battle::View& view, std::optional<SeatId> seat,
                                              const v1::ClientMessage& query);

}  // namespace guandu::codec

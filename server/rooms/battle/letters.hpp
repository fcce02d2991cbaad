#pragma once

#include "server/rooms/battle/proceedings.hpp"

namespace guandu::server {

void take_letter(Proceedings& game, const v1::Letter& letter);

// From a finished battle to its save.
v1::Letter result_letter(const Proceedings& game, const std::string& battle_id);

}  // namespace guandu::server

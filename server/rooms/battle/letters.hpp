#pragma once

#include "server/rooms/battle/proceedings.hpp"

namespace guandu::server {

void take_letter(Proceedings& game, const v1::Letter& letter);

}  // namespace guandu::server

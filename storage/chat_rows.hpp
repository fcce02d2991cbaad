// Private to storage.
#pragma once

#include <vector>

#include "guandu/v1/chat.pb.h"
#include "storage/database.hpp"

namespace guandu::storage {

// The latest of each channel, oldest first.
std::vector<v1::ChatLine> read_chat(Database& database, const std::string& room_id);

}  // namespace guandu::storage

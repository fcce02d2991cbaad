// The SQL for who owns a room. Private to storage.
#pragma once

#include "storage/engine.hpp"

namespace guandu::storage {

struct Title {
  std::int64_t epoch = 0;
  std::optional<std::int64_t> unserved_since;
};

// Ends every earlier lease. Unset if there is no such room, or if it is not this node's to take.
std::optional<Title> take_title(Transaction& in, const std::string& room_id, Claiming how);
// For a room that could not be taken: see `Claim::route`.
std::optional<std::string> route_to(Database& database, const std::string& room_id);

// Those among the rooms that this node has to see to. It takes some of those that nobody owns.
std::vector<std::string> own_share_of(Database& database, std::vector<std::string> room_ids);

// Until the commit, no owner on another node writes to the room.
void hold_still(Database& database, const std::string& room_id);

// Both make a loaded room find its lease gone.
void end_lease(Transaction& in, const std::string& room_id);
void erase_room(Transaction& in, const std::string& room_id);

}  // namespace guandu::storage

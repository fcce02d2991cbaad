// What happens at a skirmish's table when time runs out, or a player stays away.
#pragma once

#include <functional>
#include <string>

#include "server/rooms/battle/proceedings.hpp"

namespace guandu::server {

// For a table at which nobody has arrived yet.
void set_first_deadlines(v1::Table& table, const v1::Seating& seating, Milliseconds now);

// In service time; 0 for none.
std::int64_t next_deadline(const v1::Table& table);

void put_off_table(Proceedings& game, Milliseconds by);

using IsPresent = std::function<bool(const std::string& account_id)>;

// Notes who has left and who is back, and acts on every deadline that has passed.
void enforce_deadlines(Proceedings& game, const IsPresent& is_present);

}  // namespace guandu::server

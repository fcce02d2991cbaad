// The SQL for what saves and battles have in common. Private to storage.
#pragma once

#include "guandu/v1/lobby.pb.h"
#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

// Throws unless the lease is the room's latest.
void check_lease(Database& database, const Lease& lease);

// The room that this request has already made, if it has.
std::optional<v1::RoomFound> find_founded(Database& database, const Founding& founding);
// Records the request and the invitation of a room that has just been inserted.
v1::RoomFound record_founding(Database& database, const Founding& founding);
std::optional<v1::RoomFound> find_invited(Database& database, const std::string& invitation);

void write_seats(Database& database, const std::string& room_id, const v1::Seating& seating);

void exchange_mail(Database& database, const Mail& mail);
std::vector<IncomingLetter> read_inbox(Database& database, const std::string& room_id);

std::string read_pack(Database& database, const std::string& hash);

void insert_battle(Database& database, const NewBattle& battle);

}  // namespace guandu::storage

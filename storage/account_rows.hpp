// How accounts appear in other stores' answers. Private to storage.
#pragma once

#include "guandu/v1/common.pb.h"
#include "storage/database.hpp"

namespace guandu::storage {

// From three columns: the id, the name, and whether there is a password.
v1::Account account_in(const Row& row, int first_column);
std::optional<v1::Account> find_account(Database& database, const std::string& id);

// A stored seating has ids alone; see `forget_names`.
void look_up_names(Database& database, v1::Seating& seating);

// People's seats, in order of arrival.
google::protobuf::RepeatedPtrField<v1::Seat> read_seats(Database& database,
                                                        const std::string& room_id);

// Whether the account has seats in fewer than `most` unfinished games; 0 is no limit.
bool has_room_for_a_game(Database& database, const std::string& account_id, int most);

}  // namespace guandu::storage

// How accounts appear in other stores' answers. Private to storage.
#pragma once

#include <map>

#include "guandu/v1/common.pb.h"
#include "storage/database.hpp"

namespace guandu::storage {

// From three columns: the id, the name, and whether there is a password.
v1::Account account_in(const Row& row, int first_column);
std::optional<v1::Account> find_account(Database& database, const std::string& id);

// A stored seating has ids alone; see `forget_names`.
void look_up_names(Database& database, v1::Seating& seating);

// People's, in order of arrival.
using Seats = google::protobuf::RepeatedPtrField<v1::Seat>;
Seats read_seats(Database& database, const std::string& room_id);
// In one statement, since with PostgreSQL each is a trip that all of a node's rooms wait for.
std::map<std::string, Seats> read_seats_of(Database& database,
                                           const std::vector<std::string>& room_ids);

// For a list of messages that each have a `room_id` and `seats`.
template <typename Rooms>
void fill_in_seats(Database& database, Rooms& rooms) {
  std::vector<std::string> ids;
  for (const auto& room : rooms) ids.push_back(room.room_id());
  std::map<std::string, Seats> seats = read_seats_of(database, ids);
  for (auto& room : rooms) *room.mutable_seats() = std::move(seats[room.room_id()]);
}

// Whether the account has seats in fewer than `most` unfinished games; 0 is no limit.
bool has_room_for_a_game(Database& database, const std::string& account_id, int most);

}  // namespace guandu::storage

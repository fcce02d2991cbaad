#include "storage/account_rows.hpp"

#include "shared/base/ids.hpp"

namespace guandu::storage {

v1::Account account_in(const Row& row, int first_column) {
  v1::Account account;
  account.set_id(row.text(first_column));
  account.set_name(row.text(first_column + 1));
  account.set_registered(row.as<bool>(first_column + 2));
  return account;
}

std::optional<v1::Account> find_account(Database& database, const std::string& id) {
  return database.find(
      "SELECT id, name, name_key IS NOT NULL FROM account WHERE id = ?",
      [](const Row& row) { return account_in(row, 0); }, id);
}

void look_up_names(Database& database, v1::Seating& seating) {
  for (v1::Seat& seat : *seating.mutable_taken()) {
    if (auto account = find_account(database, seat.account().id())) {
      *seat.mutable_account() = std::move(*account);
    }
  }
}

Seats read_seats(Database& database, const std::string& room_id) {
  return std::move(read_seats_of(database, {room_id})[room_id]);
}

std::map<std::string, Seats> read_seats_of(Database& database,
                                           const std::vector<std::string>& room_ids) {
  // As JSON, which both engines can unfold. An id is letters and digits.
  std::string listed;
  for (const std::string& id : room_ids) listed += (listed.empty() ? "[\"" : ",[\"") + id + "\"]";
  std::map<std::string, Seats> seats;
  database.each(
      "SELECT number, id, name, name_key IS NOT NULL, room_id FROM seat "
      "JOIN account ON id = account_id "
      "WHERE room_id IN (SELECT value ->> 0 FROM json_each(?)) ORDER BY arrival",
      [&](const Row& row) {
        v1::Seat& seat = *seats[row.text(4)].Add();
        seat.set_number(row.as<std::uint32_t>(0));
        seat.set_team(seat.number() < seats_per_team ? v1::TEAM_PLAYER : v1::TEAM_ENEMY);
        *seat.mutable_account() = account_in(row, 1);
      },
      '[' + listed + ']');
  return seats;
}

bool has_room_for_a_game(Database& database, const std::string& account_id, int most) {
  return most == 0 ||
         database.find_integer(
             "SELECT count(*) FROM seat "
             "LEFT JOIN save ON save.id = room_id LEFT JOIN battle ON battle.id = room_id "
             "WHERE account_id = ? AND (NOT save.finished "
             "  OR (battle.save_id IS NULL AND battle.stage != 'finished'))",
             account_id) < most;
}

}  // namespace guandu::storage

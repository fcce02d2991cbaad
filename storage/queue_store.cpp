#include <map>

#include "storage/account_rows.hpp"
#include "storage/community.hpp"
#include "storage/room_rows.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

v1::Queue queue_of(Database& database, const std::string& account_id, const std::string& holder) {
  v1::Queue queue;
  if (const auto battle_id = database.find_text(
          "SELECT battle_id FROM ticket WHERE account_id = ? AND holder = ?", account_id, holder)) {
    queue.set_waiting(battle_id->empty());
    queue.set_room_id(*battle_id);
  }
  return queue;
}

bool is_waiting(Database& database, const Ticket& ticket) {
  return database
      .find_integer(
          "SELECT 1 FROM ticket WHERE account_id = ? AND scenario_id = ? AND daily = ? "
          "AND battle_id IS NULL /*pg FOR UPDATE SKIP LOCKED*/",
          ticket.account_id, ticket.scenario_id, ticket.daily)
      .has_value();
}

}  // namespace

void QueueStore::join(Ticket ticket, int most_rooms, Done<bool> done) const {
  writer.submit(std::move(done), [ticket = std::move(ticket), most_rooms](Transaction& in) {
    if (!has_room_for_a_game(in.database, ticket.account_id, most_rooms)) return false;
    in.database.run("DELETE FROM ticket WHERE account_id = ?", ticket.account_id);
    in.database.run(
        "INSERT INTO ticket (account_id, holder, scenario_id, daily, since, node_id) "
        "VALUES (?, ?, ?, ?, ?, nullif(?, -1))",
        ticket.account_id, ticket.holder, ticket.scenario_id, ticket.daily, ticket.since.count(),
        in.database.node.value_or(-1));
    return true;
  });
}

void QueueStore::read(std::string account_id, std::string holder, Done<v1::Queue> done) const {
  writer.submit(std::move(done),
                [id = std::move(account_id), holder = std::move(holder)](Transaction& in) {
                  return queue_of(in.database, id, holder);
                });
}

void QueueStore::leave(std::string account_id, std::string holder, Done<v1::Queue> done) const {
  writer.submit(std::move(done), [id = std::move(account_id),
                                  holder = std::move(holder)](Transaction& in) {
    v1::Queue queue;
    queue.set_room_id(
        in.database
            .find_text("DELETE FROM ticket WHERE account_id = ? AND holder = ? RETURNING battle_id",
                       id, holder)
            .value_or(""));
    return queue;
  });
}

void QueueStore::list_waiting(Done<std::vector<Seeker>> done) const {
  writer.submit(std::move(done), [](Transaction& in) {
    std::vector<Seeker> seekers;
    in.database.each(
        "SELECT account_id, holder, scenario_id, daily, since, coalesce(rating, ?) FROM ticket "
        "LEFT JOIN rating USING (account_id) WHERE battle_id IS NULL ORDER BY since, ticket.rowid",
        [&](const Row& row) {
          seekers.push_back({{row.text(0), row.text(1), row.text(2), row.as<bool>(3),
                              std::chrono::milliseconds(row.integer(4))},
                             row.real(5)});
        },
        Real{Strength{}.rating});
    std::map<std::string, std::set<std::string>> shunned;
    in.database.each(
        "SELECT account_id, other_id FROM regard "
        "WHERE account_id IN (SELECT account_id FROM ticket) AND kind = 'blocked'",
        [&](const Row& row) { shunned[row.text(0)].insert(row.text(1)); });
    for (Seeker& seeker : seekers) seeker.shunned = std::move(shunned[seeker.ticket.account_id]);
    return seekers;
  });
}

void QueueStore::match(Ticket one, Ticket other, NewBattle battle, Done<bool> done) const {
  writer.submit(std::move(done), [one = std::move(one), other = std::move(other),
                                  battle = std::move(battle)](Transaction& in) {
    if (!is_waiting(in.database, one) || !is_waiting(in.database, other)) return false;
    insert_battle(in.database, battle);
    in.database.run("UPDATE ticket SET battle_id = ? WHERE account_id IN (?, ?)", battle.id,
                    one.account_id, other.account_id);
    return true;
  });
}

void QueueStore::clear(Done<Committed> done) const {
  writer.submit(std::move(done), [](Transaction& in) {
    in.database.run("DELETE FROM ticket WHERE node_id IS NULL");
    return Committed{};
  });
}

}  // namespace guandu::storage

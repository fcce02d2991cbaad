#include <gmock/gmock.h>

#include <map>
#include <set>
#include <vector>

#include "tests/process/harness/client.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

std::set<std::string> seated_accounts(const v1::BattleView& view) {
  std::set<std::string> accounts;
  for (const v1::Seat& seat : view.seating().taken()) accounts.insert(seat.account().id());
  return accounts;
}

void race_for_seats(const Server& server, const std::vector<Guest>& racers,
                    const v1::RoomFound& room, const std::string& host_id) {
  std::vector<Client> clients;
  std::vector<std::uint32_t> requests;
  clients.reserve(racers.size());
  requests.reserve(racers.size());
  for (const Guest& racer : racers) clients.push_back(racer.join(server, room));
  for (Client& client : clients) requests.push_back(client.post_command("take_seat {}"));

  // The computer, on the host's side, has no account.
  std::set<std::string> seated{host_id, ""};
  std::map<std::string, int> outcomes;
  for (std::size_t index = 0; index < clients.size(); ++index) {
    const v1::ServerMessage answer = clients[index].answer(requests[index]);
    ASSERT_TRUE(answer.has_result()) << answer.ShortDebugString();
    ++outcomes[answer.result().error().code()];
    if (!answer.result().has_error()) seated.insert(racers[index].welcome.account().id());
  }
  EXPECT_EQ(outcomes, (std::map<std::string, int>{{"", 2}, {"no_free_seat", 18}}));

  for (Client& client : clients) client.catch_up();
  EXPECT_EQ(seated_accounts(clients[0].view()), seated);
  for (const Client& client : clients) {
    EXPECT_EQ(client.view().seating().DebugString(), clients[0].view().seating().DebugString());
  }
}

TEST(Seats, OfTwentyWhoRaceForTwoExactlyTwoSit) {
  const Server server({"--threads", "2", "--max-commands-per-second", "0"});
  std::vector<Guest> racers;
  racers.reserve(20);
  for (int count = 0; count < 20; ++count) racers.emplace_back(server);

  for (int round = 0; round < 15 * test_scale() && !HasFailure(); ++round) {
    Guest creator(server);
    const v1::RoomFound room = creator.create_skirmish("seats_per_side: 2");
    ASSERT_EQ(creator.join(server, room).command("table { seat_computer { seat: 1 } }"), "");
    race_for_seats(server, racers, room, creator.welcome.account().id());
  }
}

void stall_and_return_as(const std::string& instance) {
  const Server server;
  Duel duel(server);
  // The stalled socket stays open and is never read again.
  Client stalled = duel.host.join(server, duel.room, "phone");
  duel.west.socket().drop();

  Client fresh = duel.host.join(server, duel.room, instance);
  EXPECT_EQ(fresh.view().info().viewer(), v1::TEAM_PLAYER);
  EXPECT_EQ(fresh.command(wait_order(idle_unit(fresh.view()))), "");

  stalled.socket().drop();
  // A later arrival is told who is present, and by then the server has seen the old socket end.
  Client onlooker = Guest(server).join(server, duel.room);
  v1::ServerMessage message;
  while (!message.has_presence()) message = onlooker.next();
  EXPECT_THAT(message.presence().account_ids(),
              testing::Contains(duel.host.welcome.account().id()));
  EXPECT_EQ(seated_accounts(onlooker.view()),
            (std::set{duel.host.welcome.account().id(), duel.guest.welcome.account().id()}));
  EXPECT_EQ(fresh.command(end_phase), "");
  duel.east.catch_up();
  EXPECT_EQ(duel.east.view().flow().acting(), v1::TEAM_ENEMY);
}

TEST(Seats, AClientWhoseSocketStallsPlaysAtOnceOnANewOne) { stall_and_return_as("phone"); }

TEST(Seats, APlayerWhoseSocketStallsPlaysAtOnceFromAnotherClient) { stall_and_return_as("laptop"); }

}  // namespace
}  // namespace guandu::test

#include <gtest/gtest.h>

#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

TEST(Crash, ATokenStillNamesItsAccountAndGames) {
  Server server;
  Guest guest(server, "夏侯惇 🐎");
  const v1::RoomFound room = guest.create_skirmish();
  server.kill();
  server.start();

  Client lobby(server);
  const auto account =
      lobby.ask("hello { token: '" + guest.welcome.token() + "' }").welcome().account();
  EXPECT_EQ(account.id(), guest.welcome.account().id());
  EXPECT_EQ(account.name(), "夏侯惇 🐎");
  const v1::Games games = lobby.ask("list_games {}").games();
  ASSERT_EQ(games.games_size(), 1);
  EXPECT_EQ(games.games(0).room_id(), room.room_id());
}

TEST(Crash, AResentCommandGetsItsFirstOutcome) {
  Server server;
  const Duel duel(server);
  Client before = duel.host.join(server, duel.room, "laptop");
  const std::string request =
      "command { sequence: 1 decision: " + std::to_string(before.view().flow().decision()) + " " +
      end_phase + " }";
  const v1::CommandResult first = before.ask(request).result();
  ASSERT_EQ(first.version(), before.snapshot().version());
  server.kill();
  server.start();

  Client after = duel.host.join(server, duel.room, "laptop");
  EXPECT_EQ(after.ask(request).result().DebugString(), first.DebugString());
  EXPECT_EQ(after.snapshot().DebugString(), before.snapshot().DebugString());
}

}  // namespace
}  // namespace guandu::test

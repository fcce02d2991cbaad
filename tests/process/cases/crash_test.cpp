#include <gmock/gmock.h>

#include <algorithm>
#include <deque>
#include <random>

#include "clients/sdk/room.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/loop.hpp"
#include "tests/process/harness/relay.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

// Has each unit wait, then ends the phase, for as long as `playing` is set. Acted on twice, any of
// these commands would be refused the second time.
class Idler {
 public:
  Idler(const std::string& url, const Guest& guest, const v1::RoomFound& room, const bool& playing)
      : playing_(playing),
        room_(loop(), {.connection = {.url = url,
                                      .token = guest.welcome.token(),
                                      .first_retry = std::chrono::milliseconds(5),
                                      .on_failed =
                                          [](const v1::Error& error) {
                                            ADD_FAILURE() << error.ShortDebugString();
                                          }},
                       .room_id = room.room_id(),
                       .on_snapshot = [this](const v1::Snapshot& view) { resume(view); },
                       .on_diff = [this](const v1::Diff&) { look(); }}) {}

  int accepted() const { return accepted_; }
  int snapshots() const { return snapshots_; }
  bool busy() const { return busy_; }

 private:
  void resume(const v1::Snapshot& view) {
    ++snapshots_;
    EXPECT_GE(view.version(), seen_.version()) << "something that a client saw was lost";
    if (view.version() == seen_.version()) {
      EXPECT_EQ(view.DebugString(), seen_.DebugString());
    }
    look();
  }

  void look() {
    seen_ = room_.view();
    const v1::BattleView& view = seen_.battle();
    if (busy_ || !playing_ || view.flow().acting() != view.info().viewer()) return;
    busy_ = true;
    const std::uint32_t unit = idle_unit(view);
    room_.send(proto<v1::Command>(unit == 0 ? end_phase : wait_order(unit)),
               [this](const sdk::Result<v1::CommandResult>& result) {
                 ASSERT_TRUE(result) << result.error().ShortDebugString();
                 ++accepted_;
                 busy_ = false;
                 look();
               });
  }

  const bool& playing_;
  v1::Snapshot seen_;
  int accepted_ = 0;
  int snapshots_ = 0;
  bool busy_ = false;
  sdk::Room room_;
};

TEST(Crash, UnderLoadNothingSeenIsLostAndNothingActsTwice) {
  Server server({"--threads", "2", "--max-commands-per-second", "0"});
  const Relay relay(server);
  bool playing = true;
  std::deque<Idler> players;
  {
    std::deque<Duel> duels;
    for (int count = 0; count < 6; ++count) duels.emplace_back(server);
    for (const Duel& duel : duels) {
      players.emplace_back(relay.url(), duel.host, duel.room, playing);
      players.emplace_back(relay.url(), duel.guest, duel.room, playing);
    }
  }
  server.kill();
  const std::int64_t set_up = server.verified_commands();
  const auto accepted = [&] {
    int total = 0;
    for (const Idler& player : players) total += player.accepted();
    return total;
  };
  const auto restart_and_resume = [&](int lives) {
    server.start();
    await("every player to resume", [&] {
      return HasFailure() || std::ranges::all_of(players, [&](const Idler& player) {
               return player.snapshots() >= lives;
             });
    });
  };

  std::mt19937 random(1);
  const int kills = 8 * test_scale();
  for (int life = 1; life <= kills && !HasFailure(); ++life) {
    restart_and_resume(life);
    const int goal = accepted() + 1 + static_cast<int>(random() % 150);
    await("play to go on", [&] { return HasFailure() || accepted() >= goal; });
    server.kill();
    // Not every time, so that the server is also the first to open a killed database.
    if (life % 2 == 0) {
      EXPECT_GE(server.verified_commands(), set_up + accepted());
    }
  }

  playing = false;
  restart_and_resume(kills + 1);
  await("the last answers",
        [&] { return HasFailure() || std::ranges::none_of(players, &Idler::busy); });
  server.kill();
  EXPECT_EQ(server.verified_commands(), set_up + accepted());
}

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

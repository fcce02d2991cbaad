#include <gtest/gtest.h>

#include <vector>

#include "tests/process/harness/client.hpp"
#include "tests/process/harness/patience.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

// Five rooms, each left at another stage when this is destroyed, with no goodbye on any socket.
struct Leavers {
  static constexpr int rooms = 5;
  static constexpr int sockets = 8;

  explicit Leavers(const Server& server)
      : in_lobby(server),
        before_upgrade(server.port()),
        before_hello(server, in_lobby.create_skirmish().room_id()),
        in_deployment(in_lobby.join(server, in_lobby.create_skirmish())),
        mid_fight(server) {
    const std::string request = upgrade_request("/ws?room=" + in_lobby.create_skirmish().room_id());
    before_upgrade.send(request.substr(0, request.size() / 2));
    in_lobby.create_skirmish();
    in_lobby.lobby.post("list_games { watch: true }");
    in_lobby.lobby.post("list_rooms { watch: true }");
    EXPECT_EQ(in_deployment.view().flow().stage(), v1::STAGE_DEPLOYMENT);
    mid_fight.west.post_command(wait_order(idle_unit(mid_fight.west.view())));
  }

  Guest in_lobby;
  RawSocket before_upgrade;
  Client before_hello;
  Client in_deployment;
  Duel mid_fight;
};

TEST(Abandoning, DescriptorsReturnToBaselineWhateverTheStage) {
  // The deadlines are far off, so that it is the leaving that frees each descriptor.
  Server server({"--threads", "2", "--room-idle-seconds", "1", "--max-commands-per-second", "0",
                 "--sign-in-seconds", "3600", "--request-seconds", "3600", "--heartbeat-seconds",
                 "3600"});
  Duel stayers(server);
  const int baseline = server.process().open_descriptors();

  constexpr int at_once = 20;
  for (int rooms = 0; rooms < 500 * test_scale(); rooms += at_once * Leavers::rooms) {
    std::vector<std::unique_ptr<Leavers>> crowd(at_once);
    for (auto& leavers : crowd) leavers = std::make_unique<Leavers>(server);
    ASSERT_GE(server.process().open_descriptors(), baseline + at_once * Leavers::sockets);
  }

  const auto hung = std::chrono::steady_clock::now() + patience;
  while (server.process().open_descriptors() > baseline &&
         std::chrono::steady_clock::now() < hung) {
    stayers.west.catch_up();
  }
  EXPECT_EQ(server.process().open_descriptors(), baseline);
  stayers.play_a_turn();
}

}  // namespace
}  // namespace guandu::test

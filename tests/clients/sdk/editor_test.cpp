#include <gmock/gmock.h>

#include "clients/sdk/lobby.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/loop.hpp"

namespace guandu::test {
namespace {

TEST(SdkEditor, ChecksAndPlaytestsAFileLargerThanAMessage) {
  const Server server;
  sdk::Lobby lobby(loop(), {.connection = {.url = server.url()}});
  const std::string file =
      std::string(100'000, '\n') + small_pack_files().at("scenarios/night_raid.json");
  v1::CheckScenario check;
  check.mutable_last()->set_part(file + "}");
  v1::ClientMessage playtest;
  playtest.mutable_create_playtest()->mutable_last()->set_part(file);

  // All at once: the parts of one file never mix with another's.
  Pending<v1::Palette> palette;
  Pending<v1::Findings> findings;
  Pending<v1::ServerMessage> room;
  lobby.get_palette(palette.callback());
  lobby.check_scenario(check, findings.callback());
  lobby.request(playtest, room.callback());
  EXPECT_EQ(palette.value().terrains(0).terrain().id(), "bridge");
  ASSERT_EQ(findings.value().findings_size(), 1);
  EXPECT_EQ(findings.value().findings(0).line(), 1 + std::ranges::count(file, '\n'));
  EXPECT_EQ(room.value().room().kind(), v1::ROOM_KIND_BATTLE);
  EXPECT_EQ(server.verified_commands(), 0);
}

}  // namespace
}  // namespace guandu::test

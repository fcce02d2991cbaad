// What the simulator has found, each in its shortest form.
#include <gtest/gtest.h>

#include "tests/faults/disk/faulty_disk.hpp"
#include "tests/server/rig/disk.hpp"
#include "tests/server/rig/duel.hpp"

namespace guandu::test {
namespace {

void walk_away_from(const Duel& game) {
  game.first->link().cut();
  game.second->link().cut();
}

std::string ending_of_the_battle(const Rig& rig) { return rig.sql("SELECT ending FROM battle"); }

TEST(DesertedGame, EndsThoughItsRoomWasDroppedByAFailedCommit) {
  Rig rig;
  Duel game(rig, "grace_seconds: 10");
  game.begin();
  // The first attempts to load it again fail too.
  fail_commits(1000);
  walk_away_from(game);
  rig.pass_seconds(12);
  ASSERT_EQ(rig.loaded_rooms(), 0);
  fail_commits(0);
  rig.pass_seconds(20);
  EXPECT_EQ(ending_of_the_battle(rig), "called_off");
}

TEST(DesertedGame, EndsThoughItsRoomCouldNotBeFoldedAsItWasUnloaded) {
  Rig rig;
  Duel game(rig, "grace_seconds: 100");
  game.begin();
  walk_away_from(game);
  rig.pass_seconds(55);
  fail_commits(1000);
  rig.pass_seconds(10);
  ASSERT_EQ(rig.loaded_rooms(), 0);
  fail_commits(0);
  rig.pass_seconds(60);
  EXPECT_EQ(ending_of_the_battle(rig), "called_off");
}

TEST(DesertedGame, EndsThoughTheFirstCommitsAfterARestartFailed) {
  Rig rig;
  Duel game(rig, "grace_seconds: 10");
  game.begin();
  rig.crash();
  fail_commits(1000);
  rig.pass_seconds(2);
  fail_commits(0);
  rig.pass_seconds(20);
  EXPECT_EQ(ending_of_the_battle(rig), "called_off");
}

TEST(Restart, SyncsWhatTheLastServerLeftUnsynced) {
  FaultyDisk disk(FaultyDisk::RealSync::skipped);
  Rig rig;
  rig.settle();
  disk.fail_syncs();
  rig.connect(std::nullopt)->to_server(text_as<v1::ClientMessage>("hello {}"));
  rig.settle();
  disk.recover();
  disk.abandon_connections();
  rig.crash();
  ASSERT_EQ(rig.sql("SELECT count(*) FROM account"), "1");

  disk.lose_power();
  disk.recover();
  rig.crash();
  EXPECT_EQ(rig.sql("SELECT count(*) FROM account"), "1");
}

}  // namespace
}  // namespace guandu::test

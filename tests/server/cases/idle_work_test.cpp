// What a room does to save time and memory must not show in its game.
#include <gmock/gmock.h>

#include "server/admin/verify.hpp"
#include "tests/server/rig/duel.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

TEST(IdleWork, ABattleThatHasDozedIsAsItWasAndPlaysOn) {
  for (const char* settings : {"", "fog: true"}) {
    Rig rig;
    Duel duel(rig, settings);
    duel.begin();
    duel.play_until_turn(2);
    const std::string folded = rig.sql("SELECT commands FROM battle");
    rig.pass_seconds(11);
    EXPECT_NE(rig.sql("SELECT commands FROM battle"), folded) << "dozing folds the journal";
    EXPECT_EQ(rig.loaded_rooms(), 1U);

    EXPECT_TRUE(same(duel.first->view(), duel.first->fresh_snapshot()));
    rig.pass_seconds(11);
    duel.play_until_turn(3);
    duel.second->catch_up();
    EXPECT_TRUE(same(duel.second->view(), duel.second->fresh_snapshot()));
    EXPECT_THAT(admin::verify(rig.database()).problems, testing::IsEmpty());
  }
}

TEST(IdleWork, AViewThatNobodyWatchesKeepsCountAndHasItsCuesInTheReplay) {
  const auto onlookers_replay = [](bool watched) {
    Rig rig;
    Duel duel(rig, "");
    Guest cy(rig, "Cy");
    auto onlooker = cy.device_for(duel.room.room_id(), duel.room.invitation());
    if (watched) onlooker->connect();
    duel.begin();
    duel.play_until_turn(2);
    onlooker->connect();
    v1::Replay replay = onlooker->ask("replay {}").replay();
    EXPECT_EQ(replay.last_version(), onlooker->view().version());
    EXPECT_GT(replay.diffs_size(), 10);
    replay.clear_start();
    return replay;
  };
  EXPECT_TRUE(same(onlookers_replay(false), onlookers_replay(true)));
}

TEST(IdleWork, ACrowdHearsOfItsOwnSizeOnceASecondAndOfPlayersAtOnce) {
  Rig rig;
  Duel duel(rig, "");
  std::vector<std::unique_ptr<Guest>> guests;
  std::vector<std::unique_ptr<Client>> crowd;
  const auto presence = [](const Client& client) {
    return client.latest(v1::ServerMessage::kPresence).presence();
  };
  for (unsigned size = 1; size <= 30; ++size) {
    guests.push_back(std::make_unique<Guest>(rig, "Onlooker"));
    crowd.push_back(guests.back()->enter(duel.room.room_id(), duel.room.invitation()));
    rig.settle();
    ASSERT_EQ(presence(*crowd.back()).onlookers(), size);
  }
  EXPECT_EQ(presence(*duel.first).onlookers(), 13U);
  rig.pass_seconds(1);
  EXPECT_EQ(presence(*duel.first).onlookers(), 30U);

  duel.second.reset();
  rig.settle();
  EXPECT_EQ(presence(*crowd.front()).account_ids_size(), 1);
}

}  // namespace
}  // namespace guandu::test

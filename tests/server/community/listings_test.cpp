#include <gmock/gmock.h>

#include "tests/server/rig/duel.hpp"
#include "tests/server/rig/party.hpp"

namespace guandu::test {
namespace {

struct Listings : testing::Test {
  v1::Listings pushed() {
    rig.pass(std::chrono::seconds(1));
    return watcher.latest(v1::ServerMessage::kListings).listings();
  }

  Rig rig;
  Guest watcher{rig, "Watcher"};
};

TEST_F(Listings, FollowAPublicRoomFromItsMakingToItsEndAndOmitAPrivateOne) {
  watcher.ask("list_rooms { watch: true }");
  const Duel secret(rig, "");
  EXPECT_EQ(pushed().rooms_size(), 0);
  EXPECT_EQ(watcher.device_for(secret.room.room_id())->connect(), "not_invited");

  Duel game(rig, "listed: true seats_per_side: 2 seconds_per_turn: 90");
  ASSERT_EQ(pushed().rooms_size(), 1);
  EXPECT_EQ(pushed().rooms(0).seats(1).account().name(), "Bo");
  EXPECT_EQ(pushed().rooms(0).settings().seconds_per_turn(), 90U);
  EXPECT_EQ(pushed().rooms(0).free_seats(), 2U);
  game.first->command("table { seat_computer { seat: 1 } }");
  game.first->command("table { seat_computer { seat: 5 } }");
  EXPECT_EQ(pushed().rooms(0).free_seats(), 0U);
  game.begin();
  EXPECT_EQ(pushed().rooms_size(), 0);
  EXPECT_EQ(watcher.ask("list_rooms { fighting: true watch: true }").listings().rooms_size(), 1);
  const auto onlooker = watcher.enter(game.room.room_id());
  rig.settle();
  EXPECT_EQ(game.first->latest(v1::ServerMessage::kPresence).presence().onlookers(), 1U);
  game.first->command("battle { resign {} }");
  EXPECT_EQ(pushed().rooms_size(), 0);
}

TEST_F(Listings, ComeInPagesThatNewRoomsDoNotShift) {
  Guest ana(rig, "Ana");
  std::vector<std::string> made;
  for (int count = 0; count < 45; ++count)
    made.insert(made.begin(), ana.host("listed: true").room().room_id());
  std::vector<std::string> listed;
  std::string cursor;
  do {
    const v1::Listings page = watcher.ask("list_rooms { cursor: '" + cursor + "' }").listings();
    EXPECT_LE(page.rooms_size(), 20);
    for (const v1::Listing& room : page.rooms()) listed.push_back(room.room_id());
    cursor = page.next();
    ana.host("listed: true");
  } while (!cursor.empty());
  EXPECT_EQ(listed, made);
}

TEST_F(Listings, AreNotPushedUnaskedNorMoreThanTwiceASecond) {
  Guest ana(rig, "Ana");
  Guest idle(rig, "Idle");
  watcher.ask("list_rooms { watch: true }");
  idle.ask("list_rooms { watch: true }");
  idle.ask("list_rooms {}");
  const std::size_t before = watcher.received().size();
  for (int count = 0; count < 10; ++count) ana.host("listed: true");
  EXPECT_EQ(pushed().rooms_size(), 10);
  EXPECT_EQ(watcher.received().size(), before + 2);
  EXPECT_EQ(idle.latest(v1::ServerMessage::kListings).listings().rooms_size(), 0);
}

TEST(MyGames, SayWhoseTurnItIsWhetherTheRoomIsLoadedOrNot) {
  Rig rig;
  Duel game(rig, "days_per_turn: 3");
  const auto bos_game = [&] {
    rig.pass(std::chrono::seconds(1));
    return game.bo.latest(v1::ServerMessage::kGames).games().games(0);
  };
  game.bo.ask("list_games { watch: true }");
  EXPECT_TRUE(bos_game().your_turn());
  game.begin();
  EXPECT_FALSE(bos_game().your_turn());
  ASSERT_EQ(game.first->command("battle { end_phase {} }"), "");
  EXPECT_TRUE(bos_game().your_turn());
  EXPECT_EQ(bos_game().turn(), 1);
  EXPECT_EQ(bos_game().seats(0).account().name(), "Ana");
  rig.crash();
  EXPECT_TRUE(game.bo.ask("list_games {}").games().games(0).your_turn());
  EXPECT_FALSE(game.ana.ask("list_games {}").games().games(0).your_turn());
  EXPECT_EQ(rig.loaded_rooms(), 0U);
}

TEST(MyGames, SayWhenACampaignsBattleIsWaiting) {
  Rig rig;
  Party party(rig);
  const auto your_turn = [](Guest& guest) {
    return guest.ask("list_games {}").games().games(0).your_turn();
  };
  EXPECT_FALSE(your_turn(party.ally));
  party.march();
  ASSERT_EQ(party.host_field->command("battle { end_phase {} }"), "");
  EXPECT_TRUE(your_turn(party.ally));
  EXPECT_FALSE(your_turn(party.host));
}

TEST(MyGames, AreLimitedUntilOneIsFinishedOrLeft) {
  Rig rig(1, small_pack_files(), {.rooms_per_account = 2});
  Guest ana(rig, "Ana");
  const std::string create = "create_save { request_key: 'k' campaign_id: 'infiltration' }";
  const v1::RoomFound save = ana.ask(create).room();
  const v1::RoomFound skirmish = ana.host("").room();
  EXPECT_EQ(ana.host("").error().code(), "too_many_rooms");
  EXPECT_EQ(ana.refusal_of("join_queue { scenario_id: 'night_raid' }"), "too_many_rooms");
  EXPECT_EQ(ana.ask(create).room().room_id(), save.room_id());
  ASSERT_EQ(ana.enter(skirmish.room_id())->command("leave_seat {}"), "");
  EXPECT_TRUE(ana.host("").has_room());
}

}  // namespace
}  // namespace guandu::test

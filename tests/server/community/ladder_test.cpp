#include <gmock/gmock.h>

#include "server/ladder/glicko.hpp"
#include "tests/server/rig/duel.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

constexpr const char* join_queue = "join_queue { scenario_id: 'guandu_plain' }";

// The example of Glickman's "Example of the Glicko-2 system". The paper rounds as it goes.
TEST(Glicko, GivesThePapersWorkedExample) {
  const std::array<server::GameResult, 3> games{
      {{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
  const storage::Strength after = server::rated({1500, 200, 0.06}, games);
  EXPECT_NEAR(after.rating, 1464.06, 0.01);
  EXPECT_NEAR(after.deviation, 151.52, 0.01);
  EXPECT_NEAR(after.volatility, 0.05999, 0.00001);
  EXPECT_LT(after.volatility, 0.059999);
}

TEST(Glicko, AnUpsetRaisesTheVolatilityAndIdleDaysTheDeviation) {
  const storage::Contender weak{{1200, 40}};
  const storage::Contender strong{{2200, 40}};
  const storage::Strength upset = server::rated_after_game(weak, strong, 1);
  EXPECT_GT(upset.volatility, 0.06);
  const storage::Strength after_a_year = server::rated_after_game({weak.strength, 365}, strong, 1);
  EXPECT_GT(after_a_year.rating, upset.rating + 100);
  EXPECT_LE(server::rated_after_game({weak.strength, 1e6}, weak, 0.5).deviation, 350);
}

struct Rivals {
  explicit Rivals(int seed = 1) : rig(seed) {}

  void rate(const Guest& guest, int rating) const {
    rig.sql("INSERT INTO rating VALUES ('" + guest.account().id() + "', " + std::to_string(rating) +
            ", 50, 0.06, 1, 0, 0, datetime(1000, 'unixepoch'))");
  }
  static std::string room_of(const Guest& guest) {
    return guest.latest(v1::ServerMessage::kQueue).queue().room_id();
  }
  void begin_rated_game() {
    const std::string room_id = match_up(ana, bo);
    anas = ana.enter(room_id);
    bos = bo.enter(room_id);
    for (Client* player : {anas.get(), bos.get()})
      ASSERT_EQ(player->command("battle { end_phase {} }"), "");
    anas->catch_up();
  }
  static v1::Profile profile_of(Guest& guest) { return guest.ask("get_profile {}").profile(); }

  Rig rig;
  Guest ana{rig, "Ana"};
  Guest bo{rig, "Bo"};
  std::unique_ptr<Client> anas;
  std::unique_ptr<Client> bos;
};

struct Ladder : testing::Test, Rivals {};

TEST_F(Ladder, TheWindowWidensUntilItTakesInTheOther) {
  rate(ana, 1900);
  ana.ask(join_queue);
  rig.pass_seconds(100);
  bo.ask(join_queue);
  rig.pass_seconds(29);
  EXPECT_EQ(room_of(ana), "");
  rig.pass_seconds(1);
  EXPECT_NE(room_of(ana), "");
  EXPECT_EQ(room_of(bo), room_of(ana));
  EXPECT_EQ(rig.sql("SELECT count(*) FROM ticket"), "0");
}

TEST_F(Ladder, TheLongestWaitingGetsTheNearestRating) {
  Guest cy(rig, "Cy");
  rate(bo, 1800);
  rate(cy, 1250);
  for (Guest* guest : {&ana, &bo, &cy}) guest->ask(join_queue);
  rig.pass(std::chrono::minutes(2));
  EXPECT_NE(room_of(ana), "");
  EXPECT_EQ(room_of(cy), room_of(ana));
  EXPECT_EQ(room_of(bo), "");
}

TEST_F(Ladder, NobodyIsMatchedAcrossQueuesWithItselfOrWithSomebodyBlocked) {
  Guest cy(rig, "Cy");
  Guest di(rig, "Di");
  ASSERT_EQ(ana.enrol("Ana", "long enough"), "");
  Guest laptop(rig, "Ana", "long enough");
  bo.ask("set_regard { account_id: '" + ana.account().id() + "' regard: REGARD_BLOCKED }");
  for (Guest* guest : {&ana, &laptop, &bo}) guest->ask(join_queue);
  cy.ask("join_queue { scenario_id: 'night_raid' }");
  di.ask("join_queue { scenario_id: 'guandu_plain' daily: true }");
  rig.pass(std::chrono::hours(1));
  EXPECT_EQ(rig.sql("SELECT count(*) FROM battle"), "0");
  EXPECT_FALSE(ana.latest(v1::ServerMessage::kQueue).queue().waiting());
  EXPECT_TRUE(laptop.latest(v1::ServerMessage::kQueue).queue().waiting());
  EXPECT_EQ(cy.refusal_of("join_queue { scenario_id: '001_yellow_turbans' }"), "unknown_content");
}

TEST_F(Ladder, LeavingClosingTheSocketAndARestartEachEndTheWait) {
  const std::array<std::function<void()>, 3> ends{[&] { ana.ask("leave_queue {}"); },
                                                  [&] { ana.link().cut(); }, [&] { rig.crash(); }};
  for (const auto& end : ends) {
    ana.ask(join_queue);
    end();
    rig.settle();
    bo.ask(join_queue);
    rig.pass_seconds(2);
    EXPECT_EQ(bo.ask("leave_queue {}").queue().room_id(), "");
  }
  EXPECT_EQ(rig.sql("SELECT count(*) FROM battle"), "0");
}

TEST_F(Ladder, AResultMovesBothRatingsAndEntersTheBoardAndTheHistory) {
  EXPECT_EQ(profile_of(ana).rating().rating(), 1500);
  EXPECT_EQ(profile_of(ana).rating().rank(), 0U);
  begin_rated_game();
  ASSERT_EQ(bos->command("battle { resign {} }"), "");
  anas->catch_up();
  ASSERT_EQ(anas->table().rating_changes_size(), 2);

  const v1::Leaderboard board = bo.ask("get_leaderboard {}").leaderboard();
  ASSERT_EQ(board.ratings_size(), 2);
  EXPECT_EQ(board.ratings(0).account().name(), "Ana");
  EXPECT_EQ(board.ratings(0).rating(), 1662);
  EXPECT_EQ(board.ratings(0).deviation(), 290);
  EXPECT_TRUE(board.ratings(0).provisional());
  EXPECT_EQ(bo.ask("get_leaderboard { offset: 1 }").leaderboard().ratings(0).rank(), 2U);
  const v1::Profile loser = profile_of(bo);
  EXPECT_EQ(loser.rating().rank(), 2U);
  EXPECT_EQ(loser.rating().losses(), 1U);
  ASSERT_EQ(loser.matches_size(), 1);
  EXPECT_EQ(loser.matches(0).ending(), v1::ENDING_RESIGNED);
  EXPECT_EQ(loser.matches(0).winner(), anas->battle().info().viewer());
  EXPECT_EQ(loser.matches(0).rating_change().after(), 1338);
}

TEST_F(Ladder, ADrawBetweenEqualsMovesNoRatingAndItsRematchIsRatedToo) {
  begin_rated_game();
  for (const char* command : {"table { offer_draw {} }", "table { rematch {} }"}) {
    for (Client* player : {anas.get(), bos.get()}) ASSERT_EQ(player->command(command), "");
  }
  anas->catch_up();
  EXPECT_EQ(profile_of(ana).rating().rating(), 1500);
  EXPECT_EQ(profile_of(ana).rating().draws(), 1U);
  EXPECT_TRUE(ana.enter(anas->table().rematch_room_id())->table().rated());
}

TEST_F(Ladder, AMatchThatSomebodyNeverComesToIsCalledOffUnrated) {
  anas = ana.enter(match_up(ana, bo));
  EXPECT_EQ(anas->command("table { kick { seat: 4 } }"), "host_only");
  rig.pass(std::chrono::seconds(60));
  EXPECT_EQ(anas->table().ending(), v1::ENDING_CALLED_OFF);
  EXPECT_EQ(rig.sql("SELECT count(*) FROM rating"), "0");
  EXPECT_EQ(profile_of(ana).matches_size(), 0);
}

TEST_F(Ladder, AMatchBeginsAfterTwoMinutesForThoseWhoAreThere) {
  const std::string room_id = match_up(ana, bo);
  anas = ana.enter(room_id);
  bos = bo.enter(room_id);
  rig.pass(std::chrono::seconds(119));
  EXPECT_EQ(anas->battle().flow().stage(), v1::STAGE_DEPLOYMENT);
  rig.pass(std::chrono::seconds(1));
  EXPECT_EQ(anas->battle().flow().stage(), v1::STAGE_FIGHTING);
}

TEST_F(Ladder, HistoryComesInPagesAndShowsOthersOnlyTheListedGames) {
  for (int count = 0; count < 22; ++count) {
    const v1::RoomFound room = ana.host(count == 0 ? "listed: true" : "", "night_raid").room();
    anas = ana.enter(room.room_id());
    bos = bo.sit_down(room);
    for (Client* player : {anas.get(), bos.get()})
      ASSERT_EQ(player->command("battle { end_phase {} }"), "");
    ASSERT_EQ(bos->command("battle { resign {} }"), "");
  }
  const v1::Profile first = profile_of(ana);
  EXPECT_EQ(first.matches_size(), 20);
  EXPECT_EQ(first.matches(0).room_id(), anas->room_id());
  EXPECT_FALSE(first.matches(0).has_rating_change());
  const v1::Profile second = ana.ask("get_profile { cursor: '" + first.next() + "' }").profile();
  EXPECT_EQ(second.matches_size(), 2);
  EXPECT_EQ(second.next(), "");
  EXPECT_EQ(
      bo.ask("get_profile { account_id: '" + ana.account().id() + "' }").profile().matches_size(),
      1);
  EXPECT_EQ(bo.refusal_of("get_profile { account_id: 'nobody' }"), "unknown_account");
}

TEST(Ratings, CountEachResultExactlyOnceThroughCrashesAndFailedCommits) {
  int faults = 0;
  for (int seed = 1; seed <= 15 * test_scale(); ++seed) {
    Rivals ladder(seed);
    ladder.begin_rated_game();
    ladder.rig.strike_now_and_then(6);
    ASSERT_EQ(ladder.bos->command("battle { resign {} }"), "");
    for (int step = 0; step < 20; ++step) ladder.rig.step();
    ladder.rig.strike_now_and_then(0);
    ladder.rig.pass_seconds(11);
    ladder.anas->catch_up();
    EXPECT_EQ(ladder.rig.sql("SELECT round(rating), wins + losses FROM rating ORDER BY 1"),
              "1338.0|1;1662.0|1")
        << seed;
    EXPECT_EQ(ladder.anas->table().rating_changes_size(), 2) << seed;
    faults += ladder.rig.faults_struck();
  }
  EXPECT_GT(faults, 30);
}

}  // namespace
}  // namespace guandu::test

#include <gtest/gtest.h>

#include "tests/server/rig/disk.hpp"
#include "tests/server/rig/duel.hpp"

namespace guandu::test {
namespace {

using std::chrono::hours;
using std::chrono::minutes;
using std::chrono::seconds;

struct Clocks : testing::Test {
  Duel& begun(const std::string& settings, const std::string& scenario_id = "guandu_plain") {
    duel.emplace(rig, settings, scenario_id).begin();
    return *duel;
  }
  void everybody_leaves() {
    duel->first->link().cut();
    duel->second->link().cut();
  }
  std::string outcome() const { return rig.sql("SELECT ending, winner FROM battle"); }

  Rig rig;
  std::optional<Duel> duel;
};

TEST_F(Clocks, ATurnEndsWhenItsTimeIsUpAndTheNextHasAllOfItsOwn) {
  Duel& game = begun("seconds_per_turn: 30");
  rig.pass_seconds(29);
  EXPECT_EQ(game.flow().acting(), v1::TEAM_PLAYER);
  EXPECT_EQ(game.seconds_left(v1::TEAM_PLAYER), 1);
  rig.pass_seconds(1);
  EXPECT_EQ(game.flow().acting(), v1::TEAM_ENEMY);
  rig.pass_seconds(10);
  ASSERT_EQ(game.second->command("battle { end_phase {} }"), "");
  EXPECT_EQ(game.seconds_left(v1::TEAM_PLAYER), 30);
}

TEST_F(Clocks, ThreeTurnsMissedInARowLose) {
  Duel& game = begun("seconds_per_turn: 10");
  const auto miss_a_turn = [&] {
    rig.pass(seconds(10));
    game.second->command("battle { end_phase {} }");
  };
  miss_a_turn();
  miss_a_turn();
  game.first->catch_up();
  ASSERT_EQ(game.first->command("battle { wait { unit_id: 1 } }"), "");
  miss_a_turn();
  miss_a_turn();
  EXPECT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  miss_a_turn();
  EXPECT_EQ(outcome(), "out_of_time|enemy");
}

TEST_F(Clocks, ABankKeepsWhatIsSavedGainsEachTurnAndLosesWhenEmpty) {
  Duel& game = begun("bank { seconds: 60 increment_seconds: 5 }");
  EXPECT_EQ(game.seconds_left(v1::TEAM_PLAYER), 65);
  rig.pass(seconds(20));
  ASSERT_EQ(game.first->command("battle { end_phase {} }"), "");
  rig.pass(seconds(40));
  EXPECT_EQ(game.seconds_left(v1::TEAM_PLAYER), 45);
  ASSERT_EQ(game.second->command("battle { end_phase {} }"), "");
  EXPECT_EQ(game.seconds_left(v1::TEAM_ENEMY), 25);
  rig.pass(seconds(49));
  EXPECT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  rig.pass(seconds(1));
  EXPECT_EQ(game.table().ending(), v1::ENDING_OUT_OF_TIME);
  EXPECT_EQ(game.flow().winner(), v1::TEAM_ENEMY);
}

TEST_F(Clocks, AMinuteOfDowntimeIsChargedToNobodyAndNoMoveIsLost) {
  Duel& game = begun("bank { seconds: 30 } grace_seconds: 20");
  ASSERT_EQ(game.first->command("battle { wait { unit_id: 1 } }"), "");
  rig.pass_seconds(20);
  rig.crash(minutes(1));
  game.second->catch_up();
  EXPECT_EQ(game.seconds_left(v1::TEAM_PLAYER), 10);
  EXPECT_EQ(game.seconds_left(v1::TEAM_ENEMY), 30);
  EXPECT_TRUE(game.first->battle().units(0).done());
  rig.pass_seconds(9);
  EXPECT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  rig.pass_seconds(1);
  EXPECT_EQ(outcome(), "out_of_time|enemy");
}

TEST_F(Clocks, AClockWoundJustBeforeACrashGainsNothingFromAnIdleServersPast) {
  rig.pass(hours(5));
  Duel& game = begun("seconds_per_turn: 30");
  rig.crash(minutes(1));
  EXPECT_EQ(game.seconds_left(v1::TEAM_PLAYER), 30);
}

TEST_F(Clocks, StandStillWhileNothingCanBeSaved) {
  Duel& game = begun("bank { seconds: 30 }");
  fail_commits(1000);
  rig.pass_seconds(60);
  fail_commits(0);
  rig.pass_seconds(1);
  EXPECT_EQ(game.seconds_left(v1::TEAM_PLAYER), 29);
}

TEST_F(Clocks, ADeadlineOfDaysOutlivesUnloadingAndRestartsAndNeedsNoVisitor) {
  begun("days_per_turn: 2");
  everybody_leaves();
  rig.pass(hours(30));
  EXPECT_EQ(rig.loaded_rooms(), 0U);
  rig.crash(hours(100));
  rig.pass(hours(18) - seconds(1));
  EXPECT_EQ(rig.loaded_rooms(), 0U);
  EXPECT_EQ(outcome(), "NULL|NULL");
  rig.pass(seconds(1));
  EXPECT_EQ(outcome(), "out_of_time|enemy");
}

TEST_F(Clocks, ADeadlineThatWasNeverFoldedOutlivesACrash) {
  Duel& game = begun("days_per_turn: 1");
  rig.pass(hours(10));
  ASSERT_EQ(game.first->command("battle { end_phase {} }"), "");
  rig.crash();
  rig.pass(hours(23));
  EXPECT_EQ(outcome(), "NULL|NULL");
  rig.pass(hours(1));
  EXPECT_EQ(outcome(), "out_of_time|player");
}

TEST_F(Clocks, APlayerWhoIsBackWithinTheGraceLosesNothing) {
  Duel& game = begun("grace_seconds: 60");
  for (int count = 0; count < 2; ++count) {
    game.second->link().cut();
    rig.pass(seconds(59));
    ASSERT_EQ(game.table().absences_size(), 1);
    EXPECT_EQ(game.table().absences(0).seat(), 4U);
    game.second->catch_up();
    EXPECT_EQ(game.table().absences_size(), 0);
  }
  const auto phone = game.bo.enter(game.room.room_id());
  game.second->link().cut();
  rig.pass(minutes(5));
  EXPECT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  phone->link().cut();
  rig.pass(seconds(60));
  EXPECT_EQ(outcome(), "forfeited|player");
}

TEST_F(Clocks, TheComputerStandsInUntilThePlayerTakesTheSeatBack) {
  Duel& game = begun("grace_seconds: 10 bot_replaces: true");
  ASSERT_EQ(game.first->command("battle { end_phase {} }"), "");
  game.second->link().cut();
  rig.pass(seconds(10));
  EXPECT_EQ(game.flow().turn(), 2);
  game.second->catch_up();
  EXPECT_EQ(game.second->battle().info().viewer(), v1::TEAM_ENEMY);
  EXPECT_EQ(game.second->command("battle { resign {} }"), "stood_in_for");
  ASSERT_EQ(game.second->command("take_seat {}"), "");
  ASSERT_EQ(game.first->command("battle { end_phase {} }"), "");
  EXPECT_EQ(game.flow().acting(), v1::TEAM_ENEMY);
}

TEST_F(Clocks, ADayMissedGivesTheSeatToTheComputerIfTheRoomSaysSo) {
  Duel& game = begun("days_per_turn: 1 bot_replaces: true");
  rig.pass(hours(24));
  EXPECT_EQ(game.flow().acting(), v1::TEAM_ENEMY);
  EXPECT_TRUE(game.first->battle().seating().taken(0).computer());
  EXPECT_EQ(game.seconds_left(v1::TEAM_ENEMY), 24 * 3600);
}

TEST_F(Clocks, AGameThatNeitherSideReturnsToIsCalledOff) {
  begun("bank { seconds: 100 } grace_seconds: 60");
  everybody_leaves();
  rig.pass(seconds(60));
  EXPECT_EQ(outcome(), "called_off|NULL");
}

TEST_F(Clocks, ARoomWhoseHostNeverComesLeavesTheList) {
  Guest ana(rig, "Ana");
  ana.host("listed: true grace_seconds: 30");
  rig.pass(minutes(4));
  EXPECT_EQ(ana.ask("list_rooms {}").listings().rooms_size(), 1);
  rig.pass(minutes(1));
  EXPECT_EQ(ana.ask("list_rooms {}").listings().rooms_size(), 0);
  EXPECT_EQ(ana.ask("list_games {}").games().games_size(), 0);
}

TEST_F(Clocks, GraceBeginsWithARestartForThoseWhoWereConnected) {
  begun("grace_seconds: 10");
  rig.crash(minutes(5));
  rig.pass(seconds(9));
  EXPECT_EQ(outcome(), "NULL|NULL");
  rig.pass(seconds(1));
  EXPECT_EQ(outcome(), "called_off|NULL");
}

TEST_F(Clocks, AListedRoomWithoutGraceStillLeavesTheListWhenNobodyComesBack) {
  Guest ana(rig, "Ana");
  const auto waiting = ana.enter(ana.host("listed: true").room().room_id());
  ana.host("listed: true days_per_turn: 1");
  ana.host("");
  const auto open_rooms = [&] {
    return rig.sql("SELECT count(*) FROM battle WHERE stage = 'deployment'");
  };
  rig.pass(hours(5));
  EXPECT_EQ(open_rooms(), "3");
  rig.crash();
  rig.pass(hours(1));
  EXPECT_EQ(open_rooms(), "2");
  rig.pass(std::chrono::weeks(2));
  EXPECT_EQ(open_rooms(), "1");
}

TEST(ClocksUnderFog, AreShownOnlyWhereTheyCannotCountHiddenTurns) {
  for (const bool counters : {false, true}) {
    pack::Files files = small_pack_files();
    std::string& raid = files.at("scenarios/night_raid.json");
    if (counters) raid.replace(raid.find("phases"), std::string_view("phases").size(), "ctr");
    Rig rig(1, files);
    Duel game(rig, "listed: true seconds_per_turn: 30", "night_raid");
    Guest cy(rig, "Cy");
    const auto onlooker = cy.enter(game.room.room_id());
    game.begin();
    rig.pass(seconds(30));
    EXPECT_EQ(game.table().clocks_size(), counters ? 1 : 2);
    EXPECT_EQ(game.table().clocks(0).team(), v1::TEAM_PLAYER);
    EXPECT_EQ(onlooker->table().clocks_size(), 0);
  }
}

}  // namespace
}  // namespace guandu::test

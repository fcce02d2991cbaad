#include <gmock/gmock.h>

#include "server/admin/verify.hpp"
#include "tests/server/rig/rivals.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

struct Sieges : testing::Test {
  // Red attacks Green, whom the computer leads.
  std::unique_ptr<Client> take_the_field() {
    game.attack(4, true);
    game.end_month();
    EXPECT_EQ(game.view().status().stage(), v1::CONQUEST_STAGE_BATTLES);
    return game.ana.enter(game.view().clashes().open(0).battle_id());
  }

  Rig rig{1, isle_files()};
  Rivals game{rig, "skip_peace: true minutes_per_battle: 2"};
};

TEST_F(Sieges, TheComputerPlaysTheYearsOfPeace) {
  EXPECT_EQ(game.view().status().stage(), v1::CONQUEST_STAGE_ORDERS);
  EXPECT_TRUE(same(game.view().status().date(), game.view().info().war_begins()));
  EXPECT_GT(game.view().officers().officers(0).crew().value(), 5000);
}

TEST_F(Sieges, AnAutoBattleTakesACityAndIsKeptForPlayback) {
  game.attack(2);
  const v1::Offer odds =
      game.red->ask("offers { order { officer_id: 1 attack { city_id: 2 } } }").offers().offers(0);
  EXPECT_EQ(odds.percent(), 100);
  game.end_month();

  EXPECT_EQ(game.owner_of(2), 1);
  EXPECT_EQ(game.view().officers().officers(0).city_id(), 2);
  const v1::Clash& clash = game.blue->conquest().clashes().past(0);
  EXPECT_TRUE(clash.captured());
  EXPECT_EQ(clash.attacker().officer_names_size(), 5);
  EXPECT_EQ(clash.defender().losses(), clash.defender().soldiers());
  EXPECT_EQ(clash.playback().script().rbegin()->over().result(), v1::AUTO_RESULT_WIN);
  EXPECT_EQ(rig.sql("SELECT count(*) FROM battle"), "0");
}

TEST_F(Sieges, NobodyIsMadeToFightInPerson) {
  game.attack(2, true);
  game.end_month();
  ASSERT_EQ(game.blue->command("conquest { set_stance { defend_in_person: true } }"), "");
  game.attack(3, false);
  game.end_month();
  EXPECT_EQ(game.owner_of(3), 1);
  EXPECT_EQ(rig.sql("SELECT count(*) FROM battle"), "0");
}

TEST_F(Sieges, TheMonthWaitsForABattleRoomWhoseUnitsAreTheArmies) {
  const auto field = take_the_field();
  EXPECT_EQ(field->battle().info().name(), "The battle for Greenvale");
  EXPECT_EQ(field->battle().info().save_id(), game.room.room_id());
  EXPECT_EQ(field->battle().info().bots_at_ms(), game.view().clashes().open(0).bots_at_ms());
  std::vector<std::string> names;
  for (const v1::Unit& unit : field->battle().units()) names.push_back(unit.identity().name());
  EXPECT_THAT(names, testing::UnorderedElementsAre("Red King", "Red Two", "Red Three", "Red Four",
                                                   "Red Five", "Garrison"));
  EXPECT_EQ(game.red->command("conquest { cancel { officer_id: 1 } }"), "wrong_stage");
  EXPECT_TRUE(game.ana.ask("list_games {}").games().games(0).your_turn());
  EXPECT_FALSE(game.bo.ask("list_games {}").games().games(0).your_turn());
  EXPECT_EQ(game.bo.enter(field->room_id(), game.room.invitation())->command("take_seat {}"),
            "no_free_seat");
}

TEST_F(Sieges, AnAttackerWhoResignsLeavesTheCityAloneAndKeepsTheArmy) {
  const int crew = game.view().officers().officers(0).crew().value();
  ASSERT_EQ(take_the_field()->order(battle::Resign{}), "");
  rig.settle();
  EXPECT_EQ(game.view().status().date().month(), 2);
  EXPECT_EQ(game.owner_of(4), 3);
  EXPECT_EQ(game.view().officers().officers(0).crew().value(), crew);
}

TEST_F(Sieges, APlayerMayLeaveTheBattleToTheComputer) {
  const auto field = take_the_field();
  ASSERT_EQ(field->command("leave_seat {}"), "");
  rig.settle();
  EXPECT_EQ(field->battle().flow().winner(), v1::TEAM_PLAYER);
  EXPECT_EQ(game.owner_of(4), 1);
  EXPECT_EQ(game.view().clashes().past(0).battle_id(), field->room_id());
  EXPECT_THAT(admin::verify(rig.database()).problems, testing::IsEmpty());
}

TEST_F(Sieges, BotsCarryOnAfterARestartWithoutWaitingForTheDeadline) {
  ASSERT_EQ(take_the_field()->command("leave_seat {}"), "");
  rig.crash();
  ASSERT_EQ(rig.sql("SELECT month FROM save"), "1");
  rig.pass_seconds(2);
  EXPECT_EQ(rig.sql("SELECT month FROM save"), "2");
}

TEST_F(Sieges, SomebodyWhoLeavesTheConquestLeavesItsBattleToo) {
  const auto field = take_the_field();
  ASSERT_EQ(game.red->command("leave_seat {}"), "");
  rig.settle();
  EXPECT_EQ(game.owner_of(4), 1);
  EXPECT_EQ(field->order(battle::Resign{}), "not_seated");
}

TEST_F(Sieges, AtTheDeadlineBotsFinishTheBattle) {
  const auto field = take_the_field();
  ASSERT_EQ(field->order(battle::EndPhase{}), "");
  rig.pass_seconds(115);
  EXPECT_EQ(game.view().status().stage(), v1::CONQUEST_STAGE_BATTLES);
  rig.pass_seconds(10);
  EXPECT_EQ(game.owner_of(4), 1);
  EXPECT_EQ(field->command("take_seat {}"), "wrong_stage");
  EXPECT_EQ(rig.sql("SELECT count(*) FROM battle WHERE wake_at IS NOT NULL"), "0");
}

TEST_F(Sieges, ALeaderWhoseNationFallsMayTakeAnotherAndUnityEndsTheGame) {
  for (const int city : {2, 3}) {
    game.attack(city);
    game.end_month();
  }
  EXPECT_EQ(game.blue->conquest().desk().nation_id(), 0);
  EXPECT_EQ(game.blue->conquest().desk().fallen_nation(), "Blue");
  ASSERT_EQ(game.blue->command("conquest { lead { nation_id: 3 } }"), "");

  game.attack(4);
  game.end_month();
  EXPECT_EQ(game.view().status().stage(), v1::CONQUEST_STAGE_OVER);
  EXPECT_EQ(game.view().status().winner_id(), 1);
  EXPECT_EQ(game.red->command("conquest { set_ready { ready: true } }"), "wrong_stage");
  EXPECT_TRUE(game.ana.ask("list_games {}").games().games(0).finished());
  EXPECT_TRUE(same(game.blue->view(), game.blue->fresh_snapshot()));
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include "shared/campaign/calendar.hpp"
#include "tests/shared/fixtures/saga.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using campaign::stage_of;

TEST(Campaign, BeginsInCampWithItsFirstScenarioAndOfficers) {
  const Saga saga;
  EXPECT_EQ(saga.progress.current_scenario_id, "one");
  EXPECT_THAT(saga.progress.joined_officers, ElementsAre("cao", "dun"));
  EXPECT_EQ(stage_of(saga.progress), campaign::Stage::camp);
  EXPECT_EQ(campaign::set_out(saga.progress, "two", {}).error(), Rejection::scenario_closed);
}

TEST(Campaign, IsCompleteOnlyWhenEveryScenarioIsWonWhereverItStarted) {
  Saga saga;
  saga.progress.current_scenario_id = "two";
  saga.advance();
  saga.advance();
  EXPECT_EQ(saga.progress.current_scenario_id, "one");
  saga.advance();
  EXPECT_EQ(stage_of(saga.progress), campaign::Stage::complete);
}

TEST(Briefing, AddsTheLinesWhoseFlagsAllMatch) {
  Scenario scenario;
  scenario.briefing.lines = {{{}, {"", "always"}},
                             {{{"bold", true}}, {"", "bold"}},
                             {{{"bold", true}, {"rich", true}}, {"", "both"}}};
  EXPECT_THAT(campaign::briefing_lines(scenario, {{"bold", true}}),
              ElementsAre(Line{"", "always"}, Line{"", "bold"}));
}

TEST(Victory, GrantsTheRewardsAndTurnsToTheNextScenario) {
  Saga saga;
  saga.scenario("one").rewards = {300, {"bean", "bean", "drum"}, {"yuan"}, {"dun"}};
  saga.advance();
  EXPECT_EQ(saga.progress.gold, 300);
  EXPECT_EQ(saga.progress.inventory.consumables.at("bean"), 2);
  EXPECT_EQ(saga.progress.inventory.gear.at(0).gear.item_id, "drum");
  EXPECT_THAT(saga.progress.completed_scenarios, ElementsAre("one"));
  const Game next = saga.march();
  EXPECT_EQ(next.state.scenario->id, "two");
  EXPECT_EQ(next.id('B'), UnitId::none);
  EXPECT_NE(next.id('C'), UnitId::none);
}

TEST(Victory, ReportedTwicePaysOnce) {
  Saga saga;
  saga.scenario("one").rewards.gold = 300;
  const Game game = saga.march();
  saga.win(game);
  const campaign::Progress after_first = saga.progress;
  saga.win(game);
  EXPECT_TRUE(saga.progress == after_first);
}

// B puts on the sword and eats one of two beans.
Game spend_supplies(Saga& saga, const std::string& scenario_id = "") {
  saga.progress.inventory.consumables["bean"] = 2;
  saga.acquire({"sword"});
  Game game = saga.march(scenario_id);
  game.status('B').hp = 1;
  game.equip('B', Slot::weapon, "sword");
  game.use('B', "bean", 'B');
  return game;
}

TEST(Victory, CommitsWhatWasUsedAndSwappedBeforeAddingRewards) {
  Saga saga;
  saga.scenario("one").rewards.items = {"bean", "bean"};
  saga.win(spend_supplies(saga));
  EXPECT_EQ(saga.progress.inventory.consumables.at("bean"), 3);
  EXPECT_THAT(saga.progress.inventory.gear, IsEmpty());
  EXPECT_EQ(saga.progress.roster.at("dun").equipment[Slot::weapon], Gear{"sword"});
}

TEST(Victory, CarriesLevelClassAndGearIntoTheNextBattleUnderAnyUnitId) {
  Saga saga;
  Officer& cao = saga.pack->defs.officers.at("cao");
  cao.class_id = "squire";
  cao.level = 2;
  cao.exp = 90;
  saga.scenario("two").deployments.front().unit_id = "K";
  saga.advance();
  const Game next = saga.march();
  EXPECT_EQ(next.career('K').class_id, "knight");
  EXPECT_EQ(next.career('K').exp, 90 + 45 - 100);
  EXPECT_EQ(next['K'].sheet().move, 6);
  EXPECT_EQ(next['K'].stat(Stat::attack), 13 + 5 + 2 + 3);
  ASSERT_EQ(saga.progress.report->advancements.size(), 2U);
  EXPECT_EQ(saga.progress.report->advancements[1].name, "Cao Cao");
}

TEST(Victory, BringsFallenOfficersBackAtFullStrength) {
  Saga saga;
  saga.scenario("one").deployments[1].overrides.max_range = 2;
  Game game = saga.march();
  game.status('B').hp = 1;
  game.end_phase();
  game.attack('z', 'B');
  ASSERT_FALSE(game['B'].fielded());
  game.end_phase();
  saga.advance(game);
  EXPECT_EQ(saga.march().hp('B'), 34);
}

TEST(Victory, RemembersNeitherFoesNorUnitsWithoutProgression) {
  Saga saga;
  saga.scenario("one").deployments.front().persist_progression = false;
  saga.pack->defs.officers.at("cao").exp = 99;
  saga.win();
  EXPECT_THAT(saga.progress.roster, ElementsAre(testing::Key("dun")));
  EXPECT_THAT(saga.progress.report->advancements, IsEmpty());
}

TEST(Victory, LetsAGuestLeaveWithWhatHeWears) {
  Saga saga;
  saga.scenario("one").deployments.front().persist_progression = false;
  saga.acquire({"bow"});
  Game game = saga.march();
  game.equip('A', Slot::weapon, "bow");
  saga.win(game);
  ASSERT_EQ(saga.progress.inventory.gear.size(), 1U);
  EXPECT_EQ(saga.progress.inventory.gear[0].gear, Gear{"sword"});
}

TEST(Victory, DoesNotKeepTheSkillsThatAScenarioLent) {
  Saga saga;
  saga.scenario("one").deployments.front().skills = {"fire"};
  saga.advance();
  EXPECT_THAT(saga.march()['A'].sheet().skills, IsEmpty());
}

TEST(Victory, RemembersWhoLedWhom) {
  Saga saga;
  Game game = saga.march();
  game.send(host_seat, battle::HandOver{game.id('B'), guest_seat});
  saga.advance(game);
  EXPECT_EQ(campaign::set_out(saga.progress, "two", {})->owners.at("dun"), guest_seat);
}

TEST(Defeat, CommitsNothing) {
  Saga saga;
  Game game = spend_supplies(saga);
  const campaign::Progress before = saga.progress;
  game.send(host_seat, battle::Resign{});
  campaign::take_result(saga.progress, *saga.pack, campaign::result_of(game.state), 0);
  EXPECT_TRUE(saga.progress == before);
}

std::vector<Choice> two_roads() {
  return {{.id = "chase", .set_flags = {{"chased", true}}, .rewards = {200, {"drum"}, {"yuan"}}},
          {.id = "rest", .set_flags = {{"rested", true}}, .rewards = {.leave_officers = {"dun"}}}};
}

TEST(Replay, ChangesNothingAndOffersNoChoice) {
  Saga saga;
  saga.scenario("one").rewards.gold = 300;
  saga.scenario("one").choices = two_roads();
  saga.advance();
  ASSERT_EQ(campaign::choose(saga.progress, *saga.pack, "chase"), allowed);
  const Game replay = spend_supplies(saga, "one");
  const campaign::Progress before = saga.progress;
  saga.win(replay);
  EXPECT_TRUE(saga.progress == before);
}

TEST(Replay, StaysOpenAfterTheCampaignIsComplete) {
  Saga saga;
  for (int battle = 0; battle < 3; ++battle) saga.advance();
  EXPECT_TRUE(campaign::set_out(saga.progress, "two", {}));
  EXPECT_EQ(campaign::set_out(saga.progress, "", {}).error(), Rejection::scenario_closed);
}

TEST(Choice, HoldsTheCampaignUpAfterTheRewardsAreIn) {
  Saga saga;
  saga.scenario("one").rewards.gold = 300;
  saga.scenario("one").choices = two_roads();
  saga.win();
  campaign::reconcile(saga.progress, *saga.pack);
  EXPECT_EQ(saga.progress.gold, 300);
  EXPECT_EQ(saga.progress.pending_choice_scenario_id, "one");
  EXPECT_THAT(saga.progress.flags, IsEmpty());
  EXPECT_EQ(campaign::set_out(saga.progress, "two", {}).error(), Rejection::wrong_stage);
}

TEST(Choice, AppliesItsFlagsGoldItemsAndOfficersOnce) {
  Saga saga;
  saga.scenario("one").choices = two_roads();
  saga.advance();
  EXPECT_EQ(campaign::choose(saga.progress, *saga.pack, "flee"), Rejection::unknown_choice);
  EXPECT_EQ(campaign::choose(saga.progress, *saga.pack, "chase"), allowed);
  EXPECT_EQ(campaign::choose(saga.progress, *saga.pack, "rest"), Rejection::wrong_stage);
  EXPECT_EQ(saga.progress.gold, 200);
  EXPECT_EQ(saga.progress.inventory.gear.size(), 1U);
  EXPECT_THAT(saga.progress.joined_officers, ElementsAre("cao", "dun", "yuan"));
  EXPECT_EQ(saga.progress.applied_choices.at("one"), "chase");
  EXPECT_EQ(saga.march().state.origin.flags, (Flags{{"chased", true}}));
}

void pass_month(Saga& saga, const std::string& actions = "[]") {
  const world::EventTable rows({{.id = 1, .condition = "true", .actions = actions}});
  saga.progress = campaign::pass_time({saga.progress, rows}, *saga.pack)->progress;
}

int months_until_camp(Saga& saga) {
  int months = 0;
  for (; stage_of(saga.progress) == campaign::Stage::calendar; ++months) pass_month(saga);
  return months;
}

TEST(Calendar, RunsToTheNextScenarioAndAMonthPastTheLast) {
  Saga saga;
  for (const int months : {3, 5, 1}) {
    saga.win();
    EXPECT_EQ(months_until_camp(saga), months);
  }
  EXPECT_EQ(saga.progress.world.date, (Date{185, 2}));
}

TEST(Calendar, NeverRunsBackwards) {
  Saga saga;
  saga.pack->campaigns.at("saga").chapters[1].date = {183, 1};
  saga.win();
  EXPECT_EQ(months_until_camp(saga), 0);
  EXPECT_EQ(saga.progress.world.date, (Date{184, 5}));
}

TEST(Calendar, KeepsThePurseBetweenEmptyAndFull) {
  Saga saga;
  pass_month(saga, R"([["GrantGold", -5]])");
  EXPECT_EQ(saga.progress.gold, 0);
  pass_month(saga, R"([["GrantGold", 2147483647], ["GrantGold", 2147483647]])");
  EXPECT_EQ(saga.progress.gold, campaign::max_gold);
}

}  // namespace
}  // namespace guandu::test

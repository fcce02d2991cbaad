// The checks on campaigns, and on what links one scenario to the next.
#include "sample.hpp"

namespace guandu::test {
namespace {

TEST(BriefingKeys, ALineIsTextOrSpeech) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/briefing/lines/0", "5")
                  .fails("briefing.lines[0]", "`speaker` and `text`"));
}

TEST(BriefingKeys, ALineIsNotEmpty) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/briefing/lines/0", R"("")")
                  .fails("briefing.lines[0]", "cannot be empty"));
}

TEST(BriefingKeys, ABlockNeedsLines) {
  EXPECT_TRUE(Sample()
                  .drop(pass_file, "/briefing/conditional_lines/0/lines")
                  .fails("briefing.conditional_lines[0]", "missing key `lines`"));
}

TEST(ShopKeys, AnItemMustExist) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/shop/items/0", R"("been")")
                  .fails("shop.items[0]", "did you mean `bean`?"));
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/shop/conditional_items/0/items/0", R"("rope")")
                  .fails("shop.conditional_items[0].items[0]", "did you mean `robe`?"));
}

TEST(ShopKeys, AnItemNeedsAPrice) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/shop/items/0", R"("seal")")
                  .fails("shop.items[0]", "positive `price`"));
}

TEST(ShopKeys, StockIsNotNegative) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/shop/items/1/stock", "-1")
                  .fails("shop.items[1].stock", "from 0 to"));
}

TEST(AftermathKeys, ARewardItemMustExist) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/rewards/items/2", R"("sael")")
                  .fails("rewards.items[2]", "did you mean `seal`?"));
}

TEST(AftermathKeys, AJoiningOfficerMustExist) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/rewards/join_officers/0", R"("cao_rem")")
                  .fails("rewards.join_officers[0]", "did you mean `cao_ren`?"));
}

TEST(AftermathKeys, AnOfficerCannotBothJoinAndLeave) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/rewards/leave_officers", R"(["cao_ren"])")
                  .fails("rewards.leave_officers", "both joins and leaves"));
}

TEST(AftermathKeys, SpeechNeedsText) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/post_battle_dialogue/1/text", R"("")")
                  .fails("post_battle_dialogue[1].text", "`text` cannot be empty"));
}

TEST(AftermathKeys, AChoiceIdIsLowercase) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/post_battle_choices/1/id", R"("Rest")")
                  .fails("post_battle_choices[1].id", "lowercase"));
}

TEST(AftermathKeys, AChoiceIdIsUsedOnce) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/post_battle_choices/1/id", R"("pursue")")
                  .fails("post_battle_choices[1].id", "duplicate choice id"));
}

TEST(AftermathKeys, AChoiceNeedsALabel) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/post_battle_choices/1/label", R"("")")
                  .fails("post_battle_choices[1].label", "`label` cannot be empty"));
}

TEST(AftermathKeys, AChoiceNeedsFlags) {
  EXPECT_TRUE(Sample()
                  .drop(ford_file, "/post_battle_choices/1/set_flags")
                  .fails("post_battle_choices[1]", "missing key `set_flags`"));
}

TEST(AftermathKeys, AFlagIsLowercase) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/post_battle_choices/1/set_flags/Slept", "true")
                  .fails("post_battle_choices[1].set_flags.Slept", "lowercase"));
}

TEST(AftermathKeys, AFlagHoldsASimpleValue) {
  EXPECT_TRUE(
      Sample()
          .set(ford_file, "/post_battle_choices/1/set_flags/rested", "[1]")
          .fails("post_battle_choices[1].set_flags.rested", "true, false, a whole number or text"));
}

TEST(AftermathKeys, AChoiceCannotCostGold) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/post_battle_choices/0/gold", "-5")
                  .fails("post_battle_choices[0].gold", "from 0 to"));
}

TEST(AftermathKeys, AChoicesItemMustExist) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/post_battle_choices/0/items/0", R"("lanse")")
                  .fails("post_battle_choices[0].items[0]", "did you mean `lance`?"));
}

TEST(AftermathKeys, ChoicesThatMatchTheSameFlagsAreAWarning) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/post_battle_choices/0/set_flags/rested", "true")
                  .warns("post_battle_choices[1].set_flags", "can match the same flags"));
}

TEST(AftermathKeys, ChoicesMaySetOneFlagToDifferentValues) {
  EXPECT_TRUE(
      Sample().set(ford_file, "/post_battle_choices/0/set_flags/rested", "false").is_clean());
}

TEST(StoryOrder, AFlagMustBeSetByAChoice) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/briefing/conditional_lines/0/campaign_flags/persued", "true")
                  .fails("briefing.conditional_lines[0].campaign_flags.persued",
                         "did you mean `pursued`?"));
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/shop/conditional_items/0/campaign_flags/rich", "true")
                  .fails("shop.conditional_items[0].campaign_flags.rich", "unknown flag `rich`"));
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/when/campaign_flags/rich", "true")
                  .fails("events[1].when.campaign_flags.rich", "unknown flag `rich`"));
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/shop/items/1/unlock_flag", R"("rich")")
                  .fails("shop.items[1].unlock_flag", "unknown flag `rich`"));
}

TEST(StoryOrder, AScenarioCannotUseAFlagOfItsOwnChoices) {
  EXPECT_TRUE(
      Sample()
          .set(ford_file, "/shop/items", R"([{"item_id": "bean", "unlock_flag": "rested"}])")
          .fails("shop.items[0].unlock_flag", "before any choice"));
}

TEST(StoryOrder, AValueThatNoChoiceGivesIsAWarning) {
  EXPECT_TRUE(
      Sample()
          .set(pass_file, "/shop/conditional_items/0/campaign_flags/road", R"("south")")
          .warns("shop.conditional_items[0].campaign_flags.road", "no earlier choice gives"));
}

TEST(StoryOrder, AFlagCanBeWantedUnset) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/shop/conditional_items/0/campaign_flags/rested", "false")
                  .is_clean());
}

TEST(StoryOrder, AGatedOfficerMustJoinSomewhere) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/1/officer_id", R"("li_dian")")
                  .fails("deployments[1].requires_joined", "`li_dian` never joins"));
}

TEST(StoryOrder, AGatedOfficerWhoJoinsTooLateIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/rewards", R"({"join_officers": ["li_dian"]})")
                  .set(pass_file, "/deployments/1/officer_id", R"("li_dian")")
                  .warns("deployments[1].requires_joined", "cannot have joined"));
  EXPECT_TRUE(
      Sample()
          .set(pass_file, "/rewards", R"({"join_officers": ["li_dian"]})")
          .set(
              ford_file, "/deployments/2",
              R"({"officer_id": "li_dian", "team": "player", "pos": [0, 1], "requires_joined": true})")
          .warns("deployments[2].requires_joined", "cannot have joined"));
}

TEST(StoryOrder, ARunnerWhoJoinsOnOneBranchIsAWarning) {
  Sample sample;
  sample.set(pass_file, "/conditions/victory",
             R"({"type": "unit_reaches_tile", "unit_ids": ["ren_2"], "pos": [8, 0]})");
  EXPECT_TRUE(sample.is_clean());
  sample.set(pass_file, "/deployments/1/officer_id", R"("yue_jin")");
  EXPECT_TRUE(sample.warns("conditions.victory", "has not joined on every branch"));
  EXPECT_TRUE(
      sample.set(ford_file, "/post_battle_choices/1/join_officers", R"(["yue_jin"])").is_clean());
}

TEST(SavedCareers, AUnitIdThatRecursIsAWarningUntilTheFileSaysWhichIsMeant) {
  Sample sample;
  sample
      .set(ford_file, "/deployments/2",
           R"({"unit_id": "guard", "class_id": "levy", "team": "player", "pos": [0, 1]})")
      .set(pass_file, "/deployments/5",
           R"({"unit_id": "guard", "class_id": "rider", "team": "player", "pos": [0, 1]})");
  EXPECT_TRUE(sample.warns("deployments[5].unit_id", "that it had in `ford`"));
  EXPECT_TRUE(sample.set(pass_file, "/deployments/5/persist_progression", "false").is_clean());
  EXPECT_TRUE(sample.set(pass_file, "/deployments/5/persist_progression", "true").is_clean());
}

TEST(SavedCareers, APromotedClassThatCannotStandOnItsCellIsAWarning) {
  Sample sample;
  sample.set(classes_file, "/lord/move_type", R"("water")");
  EXPECT_TRUE(sample.warns("deployments[0].pos", "may be of the class `lord`"));
  EXPECT_TRUE(sample.set(pass_file, "/deployments/0/move_type", R"("foot")").is_clean());
}

TEST(SavedCareers, ASavedClassThatCannotStandOnItsCellIsAWarning) {
  EXPECT_TRUE(
      Sample()
          .set(classes_file, "/sailor", R"({"move_type": "water"})")
          .set(
              ford_file, "/deployments/2",
              R"({"officer_id": "cao_ren", "class_id": "sailor", "team": "player", "pos": [4, 1]})")
          .warns("deployments[1].pos", "may be of the class `sailor`"));
}

TEST(StoryOrder, AChoiceCanOpenAGate) {
  EXPECT_TRUE(Sample().set(pass_file, "/deployments/1/officer_id", R"("yue_jin")").is_clean());
}

TEST(StoryOrder, AGateNeedsAnOfficer) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/2/requires_joined", "true")
                  .fails("deployments[2].requires_joined", "needs an `officer_id`"));
}

TEST(StoryOrder, AGateIsForThePlayersUnits) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/officer_id", R"("li_dian")")
                  .set(pass_file, "/deployments/3/requires_joined", "true")
                  .fails("deployments[3].requires_joined", "player's units only"));
}

TEST(StoryOrder, ABranchThatLeavesNobodyToLeadIsAWarning) {
  EXPECT_TRUE(
      Sample()
          .set(pass_file, "/deployments/0/requires_joined", "true")
          .set(ford_file, "/post_battle_choices/1/leave_officers", R"(["cao_cao", "cao_ren"])")
          .warns("deployments[0].requires_joined", "none is sure to have joined"));
}

TEST(StoryOrder, AScenarioThatNothingLeadsToIsAWarning) {
  EXPECT_TRUE(Sample().drop(duel_file, "/mode").warns("id", "in no campaign"));
}

TEST(CampaignFile, NeedsAChapter) {
  EXPECT_TRUE(
      Sample().set(campaign_file, "/scenarios", "[]").fails("scenarios", "needs a scenario"));
}

TEST(CampaignFile, APathMustNameAFile) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/path", R"("res://data/scenarios/Ford.json")")
                  .fails("scenarios[0].path", "did you mean `scenarios/ford.json`?"));
}

TEST(CampaignFile, APathMustNameAScenario) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/path", R"("defs/items.json")")
                  .fails("scenarios[0].path", "not a scenario file"));
}

TEST(CampaignFile, APathCannotLeaveThePack) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/path", R"("res://data/../ford.json")")
                  .fails("scenarios[0].path", "leaves the pack"));
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/path",
                       R"("scenarios/../../sample/scenarios/ford.json")")
                  .fails("scenarios[0].path", "leaves the pack"));
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/path", R"("..\\ford.json")")
                  .fails("scenarios[0].path", "leaves the pack"));
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/path", R"("/scenarios/ford.json")")
                  .fails("scenarios[0].path", "leaves the pack"));
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/path", R"("C:\\packs\\ford.json")")
                  .fails("scenarios[0].path", "leaves the pack"));
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/path", R"("res://scenarios/ford.json")")
                  .fails("scenarios[0].path", "leaves the pack"));
}

TEST(CampaignFile, APathMayBeRelativeOrUseBackslashes) {
  EXPECT_TRUE(
      Sample().set(campaign_file, "/scenarios/0/path", R"("./scenarios/ford.json")").is_clean());
  EXPECT_TRUE(
      Sample().set(campaign_file, "/scenarios/0/path", R"("scenarios\\ford.json")").is_clean());
}

TEST(CampaignFile, AChapterHasItsScenariosId) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/id", R"("river")")
                  .fails("scenarios[0].id", "has the id `ford`"));
}

TEST(CampaignFile, AChapterNamedByIdMustExist) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/1", R"("pas")")
                  .fails("scenarios[1]", "did you mean `pass`?"));
}

TEST(CampaignFile, AChapterComesOnce) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/2", R"("ford")")
                  .fails("scenarios[2]", "duplicate scenario id"));
}

TEST(CampaignFile, TheStartIsAChapter) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/start_scenario", R"("duel")")
                  .fails("start_scenario", "unknown chapter `duel`"));
}

TEST(CampaignFile, AStartAfterTheFirstChapterIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/start_scenario", R"("pass")")
                  .warns("start_scenario", "played last"));
}

TEST(CampaignFile, AFoundingOfficerMustExist) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/initial_joined_officers/0", R"("cao")")
                  .fails("initial_joined_officers[0]", "unknown officer `cao`"));
}

TEST(CampaignFile, AMonthIsFrom1To12) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/start_date", "[184, 13]")
                  .fails("start_date[1]", "from 1 to 12"));
}

TEST(CampaignFile, AYearIsFrom1To9999) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/start_date", "[0, 1]")
                  .fails("start_date[0]", "from 1 to 9999"));
}

TEST(CampaignFile, ADateIsNotText) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/start_date", R"("184-02")")
                  .fails("start_date", "`[year, month]`"));
}

TEST(CampaignFile, ChaptersAreAtMost1200MonthsApart) {
  EXPECT_TRUE(Sample().set(pass_file, "/date", "[284, 3]").is_clean());
  EXPECT_TRUE(Sample().set(pass_file, "/date", "[284, 4]").fails("date", "more than 1200 months"));
}

TEST(CampaignFile, TheStartIsAtMost1200MonthsBeforeItsChapter) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/start_date", "[84, 2]")
                  .fails("start_date", "more than 1200 months"));
}

TEST(CampaignFile, AChapterDatedBeforeTheLastIsAWarning) {
  EXPECT_TRUE(Sample().set(pass_file, "/date", "[184, 2]").warns("date", "never runs backwards"));
}

TEST(CampaignFile, TheCalendarEndsIn9999) {
  EXPECT_TRUE(Sample()
                  .drop(campaign_file, "/start_date")
                  .set(ford_file, "/date", "[9999, 12]")
                  .fails("scenarios[1]", "after the year 9999"));
}

TEST(CampaignRows, ARowHasATargetAPriorityAndACondition) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/events/0", R"(["MONTH", true])")
                  .fails("events[0]", "`[target, priority, condition, action, ...]`"));
}

TEST(CampaignRows, TheTargetMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/events/0/0", R"("MONTHS")")
                  .fails("events[0][0]", "did you mean `MONTH`?"));
}

TEST(CampaignRows, ThePriorityIsWhole) {
  EXPECT_TRUE(
      Sample().set(campaign_file, "/events/0/1", "1.5").fails("events[0][1]", "whole number"));
}

TEST(CampaignRows, TheConditionMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/events/0/2", R"(["and", ["Dat", "==", 1, 1]])")
                  .fails("events[0][2]", "did you mean `Date`?"));
}

TEST(CampaignRows, AConditionsArgumentsAreChecked) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/events/0/2", R"(["Date", "==", null, null])")
                  .fails("events[0][2]", "Date: it needs a year"));
}

TEST(CampaignRows, AnActionMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/events/0/4", R"(["DeleteEvents"])")
                  .fails("events[0][4]", "did you mean `DeleteEvent`?"));
}

TEST(CampaignRows, AnActionsArgumentsAreChecked) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/events/1/3", R"(["GrantGold", "10"])")
                  .fails("events[1][3]", "`amount` must be a whole number"));
}

TEST(CampaignRows, ARowWithoutActionsIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/events/1", R"(["MONTH", 1, true])")
                  .warns("events[1]", "no action"));
}

}  // namespace
}  // namespace guandu::test

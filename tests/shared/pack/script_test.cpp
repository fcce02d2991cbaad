// The checks on a scenario's conditions and events.
#include "sample.hpp"

namespace guandu::test {
namespace {

TEST(ConditionKeys, TheTypeMustBeKnown) {
  EXPECT_TRUE(
      Sample()
          .set(pass_file, "/conditions/victory/conditions/0/type", R"("all_unit_defeated")")
          .fails("conditions.victory.conditions[0].type", "did you mean `all_units_defeated`?"));
}

TEST(ConditionKeys, AListNeedsAllOrAnyAroundIt) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory", R"([{"type": "turn_limit", "turn": 3}])")
                  .fails("conditions.victory", "expected an object"));
}

TEST(ConditionKeys, AGroupNeedsAPart) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/defeat/conditions", "[]")
                  .fails("conditions.defeat.conditions", "at least one condition"));
}

TEST(ConditionKeys, ARoutNeedsATeam) {
  EXPECT_TRUE(Sample()
                  .drop(pass_file, "/conditions/victory/conditions/0/team")
                  .fails("conditions.victory.conditions[0]", "missing key `team`"));
}

TEST(ConditionKeys, ADefeatSaysWhose) {
  EXPECT_TRUE(Sample()
                  .drop(pass_file, "/conditions/defeat/conditions/1/unit_ids")
                  .fails("conditions.defeat.conditions[1]", "say whose defeat"));
}

TEST(ConditionKeys, AUnitMustExist) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/defeat/conditions/1/unit_ids/0", R"("envoi")")
                  .fails("conditions.defeat.conditions[1].unit_ids[0]", "did you mean `envoy`?"));
}

TEST(ConditionKeys, ASpawnedUnitCanBeNamed) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/defeat/conditions/1/unit_ids/0", R"("late")")
                  .is_clean());
}

TEST(ConditionKeys, AnOfficerMustBeDeployed) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/defeat/conditions/0/officer_ids/0", R"("li_dian")")
                  .fails("conditions.defeat.conditions[0].officer_ids[0]",
                         "not deployed in this scenario"));
}

TEST(ConditionKeys, ANamedUnitMustBeOnTheNamedTeam) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/defeat/conditions/0/team", R"("enemy")")
                  .fails("conditions.defeat.conditions[0].officer_ids[0]", "on the `team` given"));
}

TEST(ConditionKeys, ATurnIsRequired) {
  EXPECT_TRUE(Sample()
                  .drop(pass_file, "/conditions/defeat/conditions/2/turn")
                  .fails("conditions.defeat.conditions[2]", "missing key `turn`"));
}

TEST(ConditionKeys, TurnsCountFromOne) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/defeat/conditions/2/turn", "0")
                  .fails("conditions.defeat.conditions[2].turn", "from 1 to"));
}

TEST(ConditionKeys, ADestinationIsOnTheMap) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory/conditions/1/pos", "[9, 0]")
                  .fails("conditions.victory.conditions[1].pos", "outside the map"));
}

TEST(ConditionKeys, ADestinationNamesWhoMustGo) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory/conditions/1/team", R"("player")")
                  .drop(pass_file, "/conditions/victory/conditions/1/officer_ids")
                  .fails("conditions.victory.conditions[1]", "`officer_ids` or `unit_ids`"));
}

TEST(ConditionKeys, TheAwaitedEventMustExist) {
  EXPECT_TRUE(
      Sample()
          .set(pass_file, "/conditions/victory/conditions/0/after_event", R"("second_wav")")
          .fails("conditions.victory.conditions[0].after_event", "did you mean `second_wave`?"));
}

TEST(ConditionKeys, AKeyOfAnotherTypeIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory/conditions/0/turn", "3")
                  .warns("conditions.victory.conditions[0].turn",
                         "no effect on the condition `all_units_defeated`"));
}

TEST(EventKeys, AnIdIsUsedOnce) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/id", R"("second_wave")")
                  .fails("events[1].id", "duplicate event id"));
}

TEST(EventKeys, TheTriggerMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/when/type", R"("turn_starts")")
                  .fails("events[0].when.type", "did you mean `turn_start`?"));
}

TEST(EventKeys, TheTriggerIsRequired) {
  EXPECT_TRUE(Sample().drop(pass_file, "/events/0/when").fails("events[0]", "missing key `when`"));
}

TEST(EventKeys, ATriggersCellIsOnTheMap) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/when/pos", "[4, 5]")
                  .fails("events[1].when.pos", "outside the map"));
}

TEST(EventKeys, ATriggersUnitMustExist) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/when/unit_ids/0", R"("ren_3")")
                  .fails("events[1].when.unit_ids[0]", "did you mean `ren_2`?"));
}

TEST(EventKeys, AKeyOfAnotherTriggerIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/when/pos", "[1, 1]")
                  .warns("events[0].when.pos", "no effect on a `turn_start` trigger"));
}

TEST(EventKeys, TheActionMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/actions/0/type", R"("dialog")")
                  .fails("events[1].actions[0].type", "did you mean `dialogue`?"));
}

TEST(EventKeys, ALogNeedsText) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/actions/0/text", R"("")")
                  .fails("events[0].actions[0].text", "cannot be empty"));
}

TEST(EventKeys, ANewObjectiveNeedsText) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/actions/1", R"({"type": "set_objective"})")
                  .fails("events[0].actions[1]", "needs a `victory` or a `defeat`"));
}

TEST(EventKeys, AKeyOfAnotherActionIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/actions/0/lines", R"(["Hello."])")
                  .warns("events[0].actions[0].lines", "no effect on a `log` action"));
}

TEST(Unreachable, ADestinationCutOffByTerrainIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory/conditions/1/pos", "[8, 4]")
                  .warns("conditions.victory.conditions[1]", "can reach [8, 4]"));
}

TEST(Unreachable, ADestinationOnWaterIsAWarningForThoseOnFoot) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory/conditions/1/pos", "[0, 4]")
                  .warns("conditions.victory.conditions[1]", "unreachable"));
}

TEST(Unreachable, AFormationCellCountsAsAWayIn) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory/conditions/1/pos", "[5, 4]")
                  .set(pass_file, "/map/rows/2", R"("GGGGMMMMM")")
                  .set(pass_file, "/formation/cells/2", "[4, 3]")
                  .is_clean());
}

TEST(Unreachable, AFoeBeyondEverybodysRangeIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/pos", "[8, 4]")
                  .warns("conditions.victory.conditions[0]", "no foe can reach `captain`"));
}

TEST(Unreachable, AFoeWithinRangeAcrossAWallCanBeReached) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/pos", "[8, 4]")
                  .set(skills_file, "/spark/range", "[1, 3]")
                  .is_clean());
}

TEST(Unreachable, TheDefaultVictoryIsCheckedToo) {
  EXPECT_TRUE(
      Sample().set(duel_file, "/map/rows/0", R"("GMG")").warns("", "no foe can reach `east`"));
}

TEST(Unreachable, ATileEventThatNobodyCanStepOnIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/when/pos", "[8, 4]")
                  .warns("events[1].when", "can never fire"));
}

TEST(Unreachable, HoldingOutPastTheTurnLimitIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory", R"({"type": "turn_reached", "turn": 13})")
                  .warns("conditions.victory", "lost before turn 13"));
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory", R"({"type": "turn_reached", "turn": 12})")
                  .is_clean());
}

TEST(Unreachable, AVictoryThatWaitsForOneBranchIsAWarning) {
  EXPECT_TRUE(
      Sample()
          .set(pass_file, "/conditions/victory",
               R"({"type": "all_units_defeated", "team": "enemy", "after_event": "ambush"})")
          .warns("conditions.victory", "lack its `campaign_flags`"));
}

TEST(Unreachable, WaitingForARepeatingEventIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/once", "false")
                  .warns("conditions.victory.conditions[0]", "repeats"));
}

TEST(Unreachable, ADefeatThatHoldsAtOnceIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/defeat", R"({"type": "turn_reached", "turn": 1})")
                  .drop(pass_file, "/events")
                  .drop(pass_file, "/conditions/victory")
                  .warns("conditions.defeat", "holds from the start"));
}

TEST(Unreachable, AVictoryThatHoldsAtOnceIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory",
                       R"({"type": "all_units_defeated", "unit_ids": ["late"]})")
                  .warns("conditions.victory", "holds from the start"));
}

TEST(Unreachable, WaitingForAnEventAfterTheTurnLimitIsAWarningAtBothEnds) {
  const pack::Loaded loaded = Sample().set(pass_file, "/events/0/when/turn", "13").load();
  EXPECT_NE(loaded.pack, nullptr);
  ASSERT_EQ(loaded.problems.size(), 2U) << listed(loaded.problems);
  EXPECT_TRUE(is_only({loaded.problems[0]}, pack::Severity::warning,
                      "conditions.victory.conditions[0]", "`second_wave`, which can never fire"));
  EXPECT_TRUE(is_only({loaded.problems[1]}, pack::Severity::warning, "events[0].when",
                      "lost before turn 13"));
}

TEST(Unreachable, ADestinationForAUnitThatNobodyControlsIsAWarning) {
  const char* escort = R"({"type": "unit_reaches_tile", "unit_ids": ["envoy"], "pos": [8, 0]})";
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/victory", escort)
                  .warns("conditions.victory", "never moves"));
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/conditions/defeat", escort)
                  .warns("conditions.defeat", "never moves"));
  EXPECT_TRUE(
      Sample().set(pass_file, "/events/1/when", escort).warns("events[1].when", "never moves"));
}

TEST(Unreachable, ATargetThatComesOnOneBranchIsAWarning) {
  Sample sample;
  sample.set(pass_file, "/conditions/victory",
             R"({"type": "any_unit_defeated", "unit_ids": ["lurker_1"]})");
  EXPECT_TRUE(sample.warns("conditions.victory", "depends on the flag `scouts`"));
  EXPECT_TRUE(
      sample.set(pass_file, "/events/0/actions/2/deployment/unit_id", R"("lurker_1")").is_clean());
}

TEST(Unreachable, ATargetFromAnEventThatCannotFireIsAWarning) {
  const pack::Loaded loaded = Sample()
                                  .set(pass_file, "/conditions/victory",
                                       R"({"type": "any_unit_defeated", "unit_ids": ["late"]})")
                                  .set(pass_file, "/events/0/when/turn", "13")
                                  .load();
  ASSERT_EQ(loaded.problems.size(), 2U) << listed(loaded.problems);
  EXPECT_TRUE(is_only({loaded.problems[0]}, pack::Severity::warning, "conditions.victory",
                      "`late` comes only with an event that can never fire"));
}

}  // namespace
}  // namespace guandu::test

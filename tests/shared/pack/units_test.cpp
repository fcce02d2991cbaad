// The checks on a scenario's map and units.
#include "sample.hpp"

namespace guandu::test {
namespace {

TEST(ScenarioMap, IsRequired) {
  EXPECT_TRUE(Sample().drop(ford_file, "/map").fails("", "missing key `map`"));
}

TEST(ScenarioMap, NeedsARow) {
  EXPECT_TRUE(Sample().set(ford_file, "/map/rows", "[]").fails("map.rows", "1 to 128 rows"));
}

TEST(ScenarioMap, TheOddRowIsTheOneReported) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/map/rows/0", R"("GGG")")
                  .fails("map.rows[0]", "has 3 cells, but the map's other rows have 9"));
}

TEST(ScenarioMap, StatedSidesMustAgreeWithTheRows) {
  EXPECT_TRUE(Sample().set(ford_file, "/map/width", "6").fails("map.width", "the rows make it 5"));
  EXPECT_TRUE(
      Sample().set(ford_file, "/map/height", "1").fails("map.height", "the rows make it 2"));
}

TEST(ScenarioMap, AnUnknownTerrainKeyIsReportedOnce) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/map/rows/0", R"("ggFgg")")
                  .fails("map.rows[0]", "unknown terrain key `g` at [0, 0]; did you mean `G`?"));
}

TEST(Deployments, TheOfficerMustExist) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/1/officer_id", R"("cao_rn")")
                  .fails("deployments[1].officer_id", "did you mean `cao_ren`?"));
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/0/officer_id", R"("caocao")")
                  .fails("deployments[0].officer_id", "did you mean `cao_cao`?"));
}

TEST(Deployments, TheClassMustExist) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/class_id", R"("ridr")")
                  .fails("deployments[3].class_id", "did you mean `rider`?"));
}

TEST(Deployments, ASkillMustExist) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/skills/0", R"("fly")")
                  .fails("deployments[3].skills[0]", "unknown skill"));
}

TEST(Deployments, TheMoveTypeMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/4/move_type", R"("watr")")
                  .fails("deployments[4].move_type", "did you mean `water`?"));
}

TEST(Deployments, TheTeamMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/0/team", R"("Player")")
                  .fails("deployments[0].team", "did you mean `player`?"));
}

TEST(Deployments, AClassOrAnOfficerIsRequired) {
  EXPECT_TRUE(Sample()
                  .drop(pass_file, "/deployments/4/class_id")
                  .fails("deployments[4]", "`class_id` or an `officer_id`"));
}

TEST(Deployments, AnIdIsRequired) {
  EXPECT_TRUE(Sample()
                  .drop(pass_file, "/deployments/2/unit_id")
                  .fails("deployments[2]", "missing key `unit_id`"));
}

TEST(Deployments, AnIdIsUsedOnce) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/units/0/id", R"("captain")")
                  .fails("units[0].id", "duplicate unit id `captain`"));
}

TEST(Deployments, TwoIdsForOneUnitMustAgree) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/id", R"("major")")
                  .fails("deployments[3].id", "disagree"));
}

TEST(Deployments, AnOfficerIsDeployedOnce) {
  EXPECT_TRUE(
      Sample()
          .set(pass_file, "/deployments/5",
               R"({"unit_id": "twin", "officer_id": "cao_cao", "team": "player", "pos": [2, 2]})")
          .fails("deployments[5]", "`cao_cao` is deployed twice"));
}

TEST(Deployments, ACellIsAPair) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/pos", R"({"x": 1, "y": 2})")
                  .fails("deployments[3].pos", "`[x, y]`"));
}

TEST(Deployments, AUnitStartsOnTheMap) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/pos", "[9, 0]")
                  .fails("deployments[3].pos", "runs from [0, 0] to [8, 4]"));
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/pos", "[0, -1]")
                  .fails("deployments[3].pos", "outside the map"));
}

TEST(Deployments, AUnitStartsWhereItCanStand) {
  EXPECT_TRUE(
      Sample()
          .set(pass_file, "/deployments/3/pos", "[0, 3]")
          .fails("deployments[3].pos", "`river` is impassable for the move type `mounted`"));
}

TEST(Deployments, ABoatStartsOnWater) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/4/pos", "[2, 2]")
                  .fails("deployments[4].pos", "impassable for the move type `water`"));
}

TEST(Deployments, TwoUnitsCannotShareACell) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/pos", "[0, 0]")
                  .fails("deployments[3].pos", "`captain` and `envoy`"));
}

TEST(Deployments, TheClassMustBeAbleToWearTheEquipment) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/3/equipment/weapon", R"("sword")")
                  .fails("deployments[3].equipment.weapon", "cannot wear `sword`"));
}

TEST(Deployments, AChangeOfClassMustSuitTheOfficersEquipment) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/0/equipment", R"({"armor": null})")
                  .set(pass_file, "/deployments/0/class_id", R"("rider")")
                  .fails("deployments[0].class_id", "cannot wear `sword`"));
}

TEST(Deployments, TargetPriorityIsNotNegative) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/2/ai_target_priority", "-1")
                  .fails("deployments[2].ai_target_priority", "from 0 to"));
}

TEST(Deployments, AQuotedBooleanIsNamedAsTheCause) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/deployments/2/controllable", R"("false")")
                  .fails("deployments[2].controllable", "remove the quotes"));
}

TEST(Deployments, AnInlineRangeCannotBeReversed) {
  EXPECT_TRUE(Sample().set(pass_file, "/units/0/range", "1").fails("units[0].range", "reversed"));
}

TEST(Deployments, AnInlineUnitHasOneMinimumRange) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/units/0/range", "[1, 3]")
                  .fails("units[0].range", "different minimums"));
}

TEST(Deployments, AWoundedInlineUnitIsAWarning) {
  EXPECT_TRUE(
      Sample().set(pass_file, "/units/0/hp", "5").warns("units[0].hp", "starts at its `max_hp`"));
}

TEST(Deployments, ThePlayerNeedsAUnitToControl) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/deployments/0/controllable", "false")
                  .fails("deployments", "needs a controllable unit"));
}

TEST(Deployments, TheEnemyNeedsAUnit) {
  EXPECT_TRUE(
      Sample().drop(ford_file, "/deployments/1").fails("deployments", "`enemy` needs a unit"));
}

TEST(Deployments, ASkirmishNeedsAUnitToControlOnBothSides) {
  EXPECT_TRUE(
      Sample().set(duel_file, "/units/1/controllable", "false").fails("units", "in a skirmish"));
}

TEST(Deployments, AScenarioNeedsUnits) {
  EXPECT_TRUE(Sample().drop(duel_file, "/units").fails("", "has no units"));
}

TEST(Spawns, AreCheckedLikeStartingUnits) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/actions/2/deployment/class_id", R"("levi")")
                  .fails("events[0].actions[2].deployment.class_id", "did you mean `levy`?"));
}

TEST(Spawns, MustBeOnTheMap) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/actions/2/deployment/pos", "[9, 9]")
                  .fails("events[0].actions[2].deployment.pos", "outside the map"));
}

TEST(Spawns, MustBeWhereTheUnitCanStand) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/actions/2/deployment/pos", "[0, 4]")
                  .fails("events[0].actions[2].deployment.pos", "impassable"));
}

TEST(Spawns, CannotTakeAStartingUnitsId) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/actions/2/deployment/unit_id", R"("captain")")
                  .fails("events[0].actions[2].deployment.unit_id", "never arrives"));
}

TEST(Spawns, OfOneEventCannotShareACell) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/actions/1/deployments/1/pos", "[4, 4]")
                  .fails("events[1].actions[1].deployments[1].pos", "same cell"));
}

TEST(Spawns, OfOneEventCannotShareAnId) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/actions/1/deployments/1/unit_id", R"("lurker_1")")
                  .fails("events[1].actions[1].deployments[1].unit_id", "duplicate unit id"));
}

TEST(Spawns, OfTwoEventsMayShareAnIdAndACell) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/actions/2/deployment/unit_id", R"("lurker_1")")
                  .set(pass_file, "/events/0/actions/2/deployment/pos", "[4, 4]")
                  .is_clean());
}

TEST(Spawns, MayUseACellThatAUnitStartsOn) {
  EXPECT_TRUE(Sample().set(pass_file, "/events/0/actions/2/deployment/pos", "[7, 1]").is_clean());
}

// The sample, with its second wave bringing `unit` when `trigger` says.
Sample spawning(std::string_view trigger, std::string_view unit) {
  Sample sample;
  sample.set(pass_file, "/events/0/when", trigger)
      .set(pass_file, "/events/0/actions/2/deployment", unit);
  return sample;
}

constexpr const char* spawn_path = "events[0].actions[2].deployment";
constexpr const char* spawn_cell_path = "events[0].actions[2].deployment.pos";
constexpr const char* on_turn_3 = R"({"type": "turn_start", "turn": 3})";
constexpr const char* at_start = R"({"type": "battle_start"})";
constexpr const char* at_begin = R"({"type": "battle_begin"})";
constexpr const char* li_dian_comes =
    R"({"officer_id": "li_dian", "team": "player", "pos": [2, 2]})";

std::string levy_at(std::string_view cell) {
  return R"({"unit_id": "late", "class_id": "levy", "team": "enemy", "pos": )" + std::string(cell) +
         "}";
}

TEST(Spawns, CannotBringAnOfficerWhoAlwaysStarts) {
  Sample sample =
      spawning(on_turn_3,
               R"({"unit_id": "twin", "officer_id": "cao_cao", "team": "player", "pos": [2, 2]})");
  EXPECT_TRUE(sample.fails(spawn_path, "`cao_cao` is in the battle already"));
  EXPECT_TRUE(sample.set(pass_file, "/events/0/actions/2/deployment/persist_progression", "false")
                  .is_clean());
}

TEST(Spawns, OfAnOfficerWhoMayHaveStartedAreAWarning) {
  EXPECT_TRUE(spawning(on_turn_3, R"({"officer_id": "cao_ren", "team": "player", "pos": [2, 2]})")
                  .warns(spawn_path, "may be in the battle already as `ren_2`"));
}

TEST(Spawns, OfOneOfficerByTwoEventsAreAWarningUnlessFlagsKeepThemApart) {
  Sample sample = spawning(on_turn_3, li_dian_comes);
  sample.set(pass_file, "/events/1/actions/1/deployments/0",
             R"({"unit_id": "twin", "officer_id": "li_dian", "team": "player", "pos": [4, 4]})");
  EXPECT_TRUE(sample.warns("events[1].actions[1].deployments[0]", "may be in the battle already"));
  EXPECT_TRUE(
      sample.set(pass_file, "/events/0/when/campaign_flags", R"({"scouts": 0})").is_clean());
}

TEST(Spawns, OnAStartingCellBeforeAnybodyHasMovedAreAWarning) {
  for (const char* trigger : {at_start, at_begin, R"({"type": "turn_start", "turn": 1})"}) {
    EXPECT_TRUE(spawning(trigger, levy_at("[7, 1]")).warns(spawn_cell_path, "starts on [7, 1]"));
  }
}

TEST(Spawns, OnAFormationCellBeforeAnybodyHasMovedAreAWarning) {
  EXPECT_TRUE(spawning(at_begin, levy_at("[1, 2]")).warns(spawn_cell_path, "is a formation cell"));
  EXPECT_TRUE(
      spawning(at_start, levy_at("[1, 2]")).warns(spawn_cell_path, "takes the formation cell"));
  EXPECT_TRUE(spawning(at_start, li_dian_comes)
                  .set(pass_file, "/formation/cells", "[[2, 2]]")
                  .warns(spawn_cell_path, "takes the formation cell"));
}

TEST(Spawns, OnTheirOwnTriggersTileAreAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/1/actions/1/deployments/1/pos", "[4, 1]")
                  .warns("events[1].actions[1].deployments[1].pos", "own tile"));
}

TEST(RosterKeys, MayRequireAUnitThatComesAtTheStart) {
  EXPECT_TRUE(spawning(at_start, li_dian_comes)
                  .set(pass_file, "/roster/required_officers/1", R"("li_dian")")
                  .set(pass_file, "/roster/required_units/1", R"("li_dian")")
                  .is_clean());
}

TEST(RosterKeys, RequiringALaterArrivalIsAWarning) {
  EXPECT_TRUE(spawning(on_turn_3, li_dian_comes)
                  .set(pass_file, "/roster/required_officers/1", R"("li_dian")")
                  .warns("roster.required_officers[1]", "arrives during the battle"));
}

TEST(RosterKeys, ARequiredOfficerMustBeDeployed) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/roster/required_officers/0", R"("li_dian")")
                  .fails("roster.required_officers[0]", "not among the player's deployments"));
}

TEST(RosterKeys, ARequiredUnitMustExist) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/roster/required_units/0", R"("envoi")")
                  .fails("roster.required_units[0]", "did you mean `envoy`?"));
}

TEST(RosterKeys, ARequiredUnitMustBeThePlayers) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/roster/required_units/0", R"("captain")")
                  .fails("roster.required_units[0]", "not among the player's deployments"));
}

TEST(RosterKeys, RequiredUnitsMustFitTheLimit) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/roster/max_units", "1")
                  .fails("roster.max_units", "2 units are required"));
}

TEST(RosterKeys, ProtectedUnitsMustLeaveRoomForALeader) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/roster", R"({"max_units": 1})")
                  .fails("roster.max_units", "protected units fill"));
}

TEST(RosterKeys, RequiredUnitsThatMayNotFitAreAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/roster/required_officers/1", R"("cao_ren")")
                  .set(pass_file, "/roster/max_units", "2")
                  .warns("roster.max_units", "up to 3 units"));
}

TEST(FormationCells, AreOnTheMap) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/formation/cells/2", "[1, 5]")
                  .fails("formation.cells[2]", "outside the map"));
}

TEST(FormationCells, AreListedOnce) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/formation/cells/2", "[1, 0]")
                  .fails("formation.cells[2]", "listed twice"));
}

TEST(FormationCells, ArePassableForSomebody) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/formation/cells/2", "[1, 3]")
                  .fails("formation.cells[2]", "impassable for all"));
}

TEST(FormationCells, UnderAnEnemyAreAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/formation/cells/2", "[7, 1]")
                  .warns("formation.cells[2]", "the enemy `captain` starts on"));
}

std::string open_field(int width, int height) {
  std::string rows;
  for (int y = 0; y < height; ++y) rows += '"' + std::string(width, 'G') + "\",";
  return R"({"rows": [)" + rows + "]}";
}

TEST(ScenarioMap, HasAtMost128CellsASide) {
  EXPECT_TRUE(Sample().set(duel_file, "/map", open_field(128, 128)).is_clean());
  EXPECT_TRUE(Sample().set(duel_file, "/map", open_field(129, 1)).fails("map.rows", "not 129"));
  EXPECT_TRUE(Sample().set(duel_file, "/map", open_field(3, 129)).fails("map.rows", "not 129"));
}

TEST(Deployments, NumberAtMost256) {
  const auto crowd = [](int count) {
    std::string units;
    for (int i = 0; i < count; ++i) {
      units += R"({"id": "u)" + std::to_string(i) + R"(", "team": ")" +
               (i == 0 ? "player" : "enemy") + R"(", "pos": [)" + std::to_string(i % 20) + ", " +
               std::to_string(i / 20) + "]},";
    }
    return R"({"mode": "skirmish", "map": )" + open_field(20, 20) + R"(, "units": [)" + units +
           "]}";
  };
  EXPECT_TRUE(Sample().put(duel_file, crowd(256)).is_clean());
  EXPECT_TRUE(Sample().put(duel_file, crowd(257)).fails("units", "at most 256 units"));
}

}  // namespace
}  // namespace guandu::test

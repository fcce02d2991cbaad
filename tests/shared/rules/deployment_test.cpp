#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

// Three of four may fight: B the officer and D by name have to.
Field with_roster_limit() {
  Field field("ABCD..z");
  field['B'].officer_id = "cao";
  field.scenario.roster = {.max_units = 3, .required_officers = {"cao"}, .required_units = {"D"}};
  return field;
}

std::string sortie_of(const Game& game) {
  std::string letters;
  for (const battle::Unit& unit : game.state.units) {
    if (unit.team() == Team::player && unit.fielded()) letters += unit.identity.key;
  }
  return letters;
}

TEST(Roster, WhenOmittedSendsEverybody) {
  Game game = Field("ABCD.z").open();
  EXPECT_EQ(sortie_of(game), "ABCD");
  EXPECT_EQ(game.set_fielded('A', false).rejection(), Rejection::unit_required);
}

TEST(Roster, StartsWithTheRequiredAndThenTheFirstInTheFile) {
  EXPECT_EQ(sortie_of(with_roster_limit().open()), "ABD");
}

TEST(Roster, NeverBenchesTheRequired) {
  Game game = with_roster_limit().open();
  EXPECT_EQ(game.set_fielded('B', false).rejection(), Rejection::unit_required);
  EXPECT_EQ(game.set_fielded('D', false).rejection(), Rejection::unit_required);
}

TEST(Roster, SwapsOptionalUnitsWithinItsLimit) {
  Game game = with_roster_limit().open();
  EXPECT_EQ(game.set_fielded('C', true).rejection(), Rejection::roster_full);
  game.set_fielded('A', false);
  game.set_fielded('C', true);
  EXPECT_EQ(sortie_of(game), "BCD");
}

TEST(Roster, CannotBeLeftEmpty) {
  Field field("A.z");
  field.scenario.roster.max_units = 1;
  Game game = field.open();
  game.set_fielded('A', false);
  EXPECT_EQ(game.send(host_seat, battle::EndPhase{}).rejection(), Rejection::roster_empty);
}

TEST(Roster, AndFormationCloseWhenTheFightingBegins) {
  Game game = with_roster_limit().start();
  EXPECT_EQ(game.set_fielded('A', false).rejection(), Rejection::wrong_stage);
  EXPECT_EQ(game.place('A', {2, 0}).rejection(), Rejection::wrong_stage);
}

TEST(Reserve, HoldsNoCellTakesNoOrdersAndIsNoTarget) {
  Field field = with_roster_limit();
  field['z'].overrides.max_range = 9;
  Game game = field.start();
  EXPECT_EQ(game.wait('C').rejection(), Rejection::unknown_unit);
  EXPECT_EQ(game.move('A', {2, 0}).rejection(), allowed);
  game.end_phase();
  EXPECT_EQ(game.attack('z', 'C').rejection(), Rejection::unknown_target);
}

TEST(Reserve, CountsNeitherAsLivingNorAsDefeated) {
  Field field("CAz");
  field.make_every_blow_land();
  field['A'].base[Stat::hp] = 1;
  field.scenario.roster = {.max_units = 1, .required_units = {"A"}};
  field.scenario.victory = {ConditionKind::any_unit_defeated, {.unit_ids = {"C"}}};
  Game game = field.start();
  game.end_phase();
  EXPECT_EQ(game.winner(), std::nullopt);
  game.attack('z', 'A');
  EXPECT_EQ(game.winner(), Team::enemy);
}

TEST(Reserve, CalledUpToATakenCellGetsAFreeOne) {
  Game game = with_roster_limit().open();
  game.place('B', {2, 0});
  game.set_fielded('A', false);
  game.set_fielded('C', true);
  EXPECT_EQ(game['C'].position(), (Cell{0, 0}));
}

TEST(Formation, MovesAUnitToAnOpenCellOfItsOwn) {
  Field field("A....z");
  field.scenario.formation = {{0, 0}, {4, 0}};
  Game game = field.open();
  EXPECT_EQ(game.place('A', {1, 0}).rejection(), Rejection::not_in_formation);
  game.place('A', {4, 0});
  game.end_phase();
  EXPECT_EQ(game['A'].position(), (Cell{4, 0}));
  EXPECT_FALSE(game['A'].status.moved);
}

TEST(Formation, WhenOmittedIsThePlayersStartingCellsAndSwapsUnits) {
  Game game = Field("A.B.z").open();
  EXPECT_EQ(game.place('A', {1, 0}).rejection(), Rejection::not_in_formation);
  EXPECT_EQ(game.place('A', {4, 0}).rejection(), Rejection::not_in_formation);
  game.place('A', {2, 0});
  EXPECT_EQ(game['A'].position(), (Cell{2, 0}));
  EXPECT_EQ(game['B'].position(), (Cell{0, 0}));
}

TEST(Formation, NeverDisplacesAProtectedUnit) {
  Field field("AP.z");
  field['P'].controllable = false;
  field.scenario.formation = {{0, 0}, {1, 0}};
  EXPECT_EQ(field.open().place('A', {1, 0}).rejection(), Rejection::cell_occupied);
}

TEST(Formation, PutsNobodyWhereTheyCannotStand) {
  Field field("AB.z");
  field.paint({1, 0}, '~');
  field['B'].overrides.move_type = "water";
  Game game = field.open();
  EXPECT_EQ(game.place('A', {1, 0}).rejection(), Rejection::not_in_formation);
  EXPECT_EQ(game.place('B', {0, 0}).rejection(), Rejection::not_in_formation);
}

}  // namespace
}  // namespace guandu::test

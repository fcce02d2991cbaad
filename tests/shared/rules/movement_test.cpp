#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::vector<Cell> destinations(const Game& game, char letter) {
  std::vector<Cell> cells;
  for (const battle::Destination& move : game.options(letter).moves) cells.push_back(move.cell);
  return cells;
}

TEST(Move, GoesAsFarAsTheClassAllows) {
  Game game = Field("A.....b").start();
  EXPECT_EQ(game.move('A', {4, 0}).rejection(), Rejection::unreachable);
  game.move('A', {3, 0});
  EXPECT_EQ(game['A'].position(), (Cell{3, 0}));
}

TEST(Move, IsNeverDiagonal) { EXPECT_THAT(destinations(Field("A#. #.b").start(), 'A'), IsEmpty()); }

TEST(Move, PaysForTheCellEnteredAndNotTheCellLeft) {
  Field field("..^A...#b");
  field.paint({3, 0}, '^');
  EXPECT_THAT(destinations(field.start(), 'A'),
              UnorderedElementsAre(Cell{1, 0}, Cell{2, 0}, Cell{4, 0}, Cell{5, 0}, Cell{6, 0}));
}

TEST(Move, CostsDependOnTheMoveType) {
  Field field("A^....b");
  field['A'].class_id = "rider";
  EXPECT_THAT(destinations(field.start(), 'A'), ElementsAre(Cell{1, 0}, Cell{2, 0}, Cell{3, 0}));
}

TEST(Move, TakesTheCheapestWayAndShowsIt) {
  Field field("A^^. ...b");
  field['A'].class_id = "rider";
  Game game = field.start();
  game.move('A', {2, 1});
  EXPECT_THAT(game.cues<battle::Walked>().at(0).path,
              ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{1, 1}, Cell{2, 1}));
}

TEST(Move, NeverEntersACostOf99OrTerrainWithoutItsMoveType) {
  Field field(".#A~.b");
  field['A'].overrides.move = 200;
  EXPECT_THAT(destinations(field.start(), 'A'), IsEmpty());
}

TEST(Move, OfABoatKeepsToTheWater) {
  Field field(".A~~.b");
  field.paint({1, 0}, '~');
  field['A'].overrides.move_type = "water";
  const Game game = field.start();
  EXPECT_THAT(destinations(game, 'A'), ElementsAre(Cell{2, 0}, Cell{3, 0}));
  EXPECT_EQ(game.career('A').class_id, "soldier");
}

TEST(Move, PassesAlliesButCannotStopOnThem) {
  Game game = Field("AB...c").start();
  EXPECT_EQ(game.move('A', {1, 0}).rejection(), Rejection::cell_occupied);
  EXPECT_EQ(game.move('A', {2, 0}).rejection(), allowed);
}

TEST(Move, CannotPassAFoe) {
  EXPECT_EQ(Field("Ab.").start().move('A', {2, 0}).rejection(), Rejection::unreachable);
}

TEST(Move, CannotLeaveTheMap) {
  Game game = Field("A.b").start();
  for (const Cell cell : {Cell{-1, 0}, Cell{0, 1}, Cell{3, 0}, Cell{INT32_MAX, INT32_MIN}}) {
    EXPECT_EQ(game.move('A', cell).rejection(), Rejection::unreachable);
  }
}

TEST(Move, MayEndWhereAFoeFell) {
  Field field("AbB#c");
  field.make_every_blow_land();
  field['b'].base[Stat::hp] = 1;
  Game game = field.start();
  game.attack('A', 'b');
  EXPECT_EQ(game.move('B', {1, 0}).rejection(), allowed);
}

TEST(Undo, PutsTheUnitBackWithItsMoveUnspent) {
  Game game = Field("A...b").start();
  const battle::State before = game.state;
  game.move('A', {2, 0});
  game.undo('A');
  EXPECT_TRUE(game.state == before);
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
}

TEST(Undo, TakesMovesBackLatestFirst) {
  Game game = Field("BA..c").start();
  const battle::State before = game.state;
  game.move('A', {2, 0});
  game.move('B', {1, 0});
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
  game.undo('B');
  game.undo('A');
  EXPECT_TRUE(game.state == before);
}

TEST(Undo, EndsWhenAnybodyActs) {
  Game game = Field("BA..c").start();
  game.move('A', {2, 0});
  game.wait('B');
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
}

TEST(Undo, EndsWithThePhase) {
  Game game = Field("A..b").start();
  game.move('A', {1, 0});
  game.end_turn();
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
}

TEST(Undo, OutlastsARefusedCommand) {
  Game game = Field("A...b").start();
  game.move('A', {1, 0});
  EXPECT_EQ(game.attack('A', 'b').rejection(), Rejection::out_of_range);
  EXPECT_EQ(game.undo('A').rejection(), allowed);
}

TEST(Undo, IsRefusedOnceAMoveHasFiredATrigger) {
  Field field(".BA..c");
  field.on(on_entering({3, 0}), LogAction{"A twig snaps."});
  Game game = field.start();
  game.move('B', {0, 0});
  game.move('A', {3, 0});
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
  EXPECT_EQ(game.undo('B').rejection(), Rejection::nothing_to_undo);
}

TEST(Danger, IsAFullMovePlusTheReachOfWeaponsAndAffordableSkills) {
  Field field("A.......b");
  const auto nearest = [&] { return battle::danger_from(field.start().view(), Team::enemy).at(0); };
  EXPECT_EQ(nearest(), (Cell{4, 0}));
  field['b'].class_id = "mage";
  EXPECT_EQ(nearest(), (Cell{2, 0}));
  field['b'].base[Stat::mp] = 3;
  EXPECT_EQ(nearest(), (Cell{4, 0}));
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

std::pair<int, int> exp_after(const Field& field, const std::vector<bool>& hits) {
  const Game game = duel(field, hits);
  return {game.career('A').exp, game.career('b').exp};
}

TEST(Exp, Is20ForAHit10ForACounterAnd4ForAMiss) {
  const Field field("Ab");
  EXPECT_EQ(exp_after(field, {true, true}), std::pair(20, 10));
  EXPECT_EQ(exp_after(field, {true, false}), std::pair(20, 4));
  EXPECT_EQ(exp_after(field, {false, true}), std::pair(4, 10));
}

TEST(Exp, Is30MoreForADefeatWhichNeedsAHit) {
  Field field("Ab");
  field['b'].base[Stat::hp] = 1;
  EXPECT_EQ(exp_after(field, {true}), std::pair(50, 0));
  EXPECT_EQ(exp_after(field, {false, false}), std::pair(4, 4));
}

TEST(Exp, ForADefeatGoesToACounterTooAndTheFallenEarnNone) {
  Field field("Ab");
  field['A'].base[Stat::hp] = 1;
  EXPECT_EQ(exp_after(field, {true, true}), std::pair(0, 40));
}

TEST(Exp, Is20ForASkillOfEitherKind) {
  Field field("A.bc");
  field['A'].class_id = "mage";
  field['A'].base[Stat::mp] = 12;
  field['c'].base[Stat::hp] = 1;
  Game game = field.start();
  game.cast('A', "fire", 'b');
  EXPECT_EQ(game.career('A').exp, 20);
  game.end_turn();
  game.status('A').hp = 1;
  game.cast('A', "mend", 'A');
  EXPECT_EQ(game.career('A').exp, 40);
  game.end_turn();
  game.cast('A', "fire", 'c');
  EXPECT_EQ(game.career('A').exp, 90);
}

TEST(Exp, ScalesByATenthALevelFromAQuarterToDouble) {
  Field field("Ab");
  field['b'].level = 4;
  EXPECT_EQ(exp_after(field, {true, true}), std::pair(26, 7));
  field['b'].level = 30;
  EXPECT_EQ(exp_after(field, {true, true}), std::pair(40, 2));
}

// A's next hit gains a level.
Field on_the_brink(int level) {
  Field field("Ab");
  field['A'].class_id = "squire";
  field['A'].level = field['b'].level = level;
  field['A'].exp = 95;
  return field;
}

TEST(Level, Takes100ExpAndKeepsTheRest) {
  const Game game = duel(on_the_brink(1), {true, true});
  EXPECT_EQ(game.career('A').level, 2);
  EXPECT_EQ(game.career('A').exp, 15);
  EXPECT_EQ(game['A'].stat(Stat::hp), 34 + 4);
  EXPECT_EQ(game.hp('A'), 34 - 3 + 4);
}

TEST(Level, ComesAfterTheExchangeAndSoSavesNobodyFromTheCounter) {
  Field field = on_the_brink(1);
  field['A'].final_stats[Stat::hp] = 3;
  const Game game = duel(field, {true, true});
  EXPECT_EQ(game['A'].status.standing, battle::Standing::defeated);
  EXPECT_EQ(game.career('A').level, 1);
}

TEST(Level, AddsTheOfficersGrowthBonus) {
  Field field = on_the_brink(1);
  field['A'].officer_id = "cao";
  EXPECT_EQ(duel(field, {true, true})['A'].stat(Stat::attack), 13 + 2 + 3 + 1);
}

TEST(Level, CanBeGainedSeveralAtOnce) {
  Field field("Ab");
  field.defs.rules.exp_hit = 250;
  const Career career = duel(field, {true, true}).career('A');
  EXPECT_EQ(std::pair(career.level, career.exp), std::pair(3, 50));
}

TEST(Level, StopsAt50) {
  Field field = on_the_brink(49);
  field.defs.rules.exp_hit = 500;
  const Career career = duel(field, {true, true}).career('A');
  EXPECT_EQ(std::pair(career.level, career.exp), std::pair(50, 0));
}

TEST(Promotion, WaitsForItsLevel) {
  EXPECT_EQ(duel(on_the_brink(1), {true, true}).career('A').class_id, "squire");
}

TEST(Promotion, ChangesMovementRangeSkillsAndTheClassBonus) {
  Field field = on_the_brink(2);
  field['A'].equipment[Slot::weapon] = "sword";
  const Game game = duel(field, {true, false});
  EXPECT_EQ(game.career('A').class_id, "knight");
  EXPECT_EQ(game['A'].sheet(), (Sheet{.stats = {{30 + 8 + 10, 4, 10 + 5 + 3, 6, 5, 5}},
                                      .move = 6,
                                      .move_type = "mounted",
                                      .range = {1, 2},
                                      .skills = {"mend"}}));
  EXPECT_EQ(game.hp('A'), 48);
}

TEST(Promotion, ChangesGrowthForLaterLevelsOnly) {
  Field field = on_the_brink(2);
  field.defs.rules.exp_hit = 105;
  EXPECT_EQ(duel(field, {true, true})['A'].stat(Stat::hp), 30 + 10 + 4 + 4 + 5);
}

TEST(Promotion, LeavesABoatABoat) {
  Field field = on_the_brink(2);
  field.paint({0, 0}, '~');
  field['A'].overrides.move_type = "water";
  EXPECT_EQ(duel(field, {true, true})['A'].sheet().move_type, "water");
}

TEST(Advancements, AreRecordedForThePlayerOnly) {
  Field field = on_the_brink(2);
  field['b'].exp = 99;
  const Game game = duel(field, {true, true});
  ASSERT_EQ(game.career('b').level, 3);
  EXPECT_THAT(game.state.story.advancements,
              ElementsAre(Advancement{"Squire", 3, "", {{4, 0, 0, 1, 0, 0}}},
                          Advancement{"Squire", 3, "Knight", {{6, 4, 3, 0, 0, 0}}}));
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

TEST(HitChance, Is90PlusTheLeadInAgilityLessAvoidFrom25To100) {
  struct Case {
    int attacker_agility;
    int target_agility;
    char ground;
    int percent;
  };
  for (const Case& each : {Case{5, 5, '.', 90}, Case{9, 5, '.', 94}, Case{5, 12, '^', 63},
                           Case{40, 5, '.', 100}, Case{0, 80, '^', 25}}) {
    Field field("Ab");
    field['A'].base[Stat::agility] = each.attacker_agility;
    field['b'].base[Stat::agility] = each.target_agility;
    field.paint({1, 0}, each.ground);
    EXPECT_EQ(field.start().forecast('A', 'b').exchange.blow.hit_percent, each.percent);
  }
}

TEST(Damage, IsAttackLessDefenseLessTheTargetsTerrain) {
  Field field("Ab");
  field['A'].base[Stat::attack] = 16;
  EXPECT_EQ(duel(field, {true, false}).hp('b'), 30 - 11);
  field.paint({1, 0}, '^');
  EXPECT_EQ(duel(field, {true, false}).hp('b'), 30 - 9);
}

TEST(Damage, IsAtLeastOneForBlowAndCounter) {
  Field field("Ab");
  field['A'].base[Stat::defense] = field['b'].base[Stat::defense] = 99;
  const Game game = duel(field, {true, true});
  EXPECT_EQ(game.hp('A'), 29);
  EXPECT_EQ(game.hp('b'), 29);
}

TEST(Attack, ThatMissesDoesNoHarmAndStillDrawsACounter) {
  const Game game = duel(Field("Ab"), {false, true});
  EXPECT_EQ(game.hp('b'), 30);
  EXPECT_EQ(game.hp('A'), 27);
}

TEST(Attack, ReachesByManhattanDistanceWithinMinimumAndMaximum) {
  Field field("Ab#d .c..");
  field['A'].class_id = "archer";
  Game game = field.start();
  EXPECT_EQ(game.attack('A', 'b').rejection(), Rejection::out_of_range);
  EXPECT_EQ(game.attack('A', 'd').rejection(), Rejection::out_of_range);
  EXPECT_EQ(game.attack('A', 'c').rejection(), allowed);
}

TEST(Attack, NeedsALivingFoe) {
  Field field("AbB C.d");
  field.make_every_blow_land();
  field['b'].base[Stat::hp] = 1;
  Game game = field.start();
  EXPECT_EQ(game.attack('A', 'C').rejection(), Rejection::wrong_target);
  EXPECT_EQ(game.attack('A', 'A').rejection(), Rejection::wrong_target);
  game.attack('A', 'b');
  EXPECT_EQ(game.attack('B', 'b').rejection(), Rejection::unknown_target);
}

TEST(Counter, DoesThreeQuartersRoundedDownAfterTheAttackersCover) {
  Field field("Ab");
  field['b'].base[Stat::attack] = 17;
  field.paint({0, 0}, '^');
  EXPECT_EQ(field.start().forecast('A', 'b').exchange.counter->hit_percent, 70);
  EXPECT_EQ(duel(field, {true, true}).hp('A'), 30 - 7);
}

TEST(Counter, TakesItsShareFromThePacksRules) {
  Field field("Ab");
  field.defs.rules.counter_percent = 200;
  EXPECT_EQ(duel(field, {true, true}).hp('A'), 20);
}

TEST(Counter, ComesOnceAndIsNotCountered) {
  Field field("Ab");
  field.make_every_blow_land();
  Game game = field.start();
  game.attack('A', 'b');
  const auto blows = game.cues<battle::Struck>();
  ASSERT_EQ(blows.size(), 2U);
  EXPECT_FALSE(blows[0].counter);
  EXPECT_TRUE(blows[1].counter);
  EXPECT_EQ(blows[1].unit, game.id('b'));
}

TEST(Counter, NeverComesFromTheDefeated) {
  Field field("Ab.c");
  field['b'].base[Stat::hp] = 5;
  const Game game = duel(field, {true});
  EXPECT_EQ(game['b'].status.standing, battle::Standing::defeated);
  EXPECT_EQ(game.hp('A'), 30);
}

TEST(Counter, NeedsTheAttackerInRange) {
  const auto is_countered = [](const char* board, const char* attacker, const char* target) {
    Field field(board);
    field['A'].class_id = attacker;
    field['b'].class_id = target;
    Game game = field.start();
    game.attack('A', 'b');
    return game.cues<battle::Struck>().size() == 2;
  };
  EXPECT_FALSE(is_countered("A.b", "archer", "soldier"));
  EXPECT_FALSE(is_countered("Ab", "soldier", "archer"));
  EXPECT_TRUE(is_countered("A.b", "archer", "archer"));
}

Field with_mage(const char* board) {
  Field field(board);
  field['A'].class_id = "mage";  // 13 intellect and 10 MP.
  return field;
}

TEST(DamageSkill, IsPowerPlusStatLessHalfTheTargetsIntellectLessTerrain) {
  Field field = with_mage("A..b");
  field.paint({3, 0}, '^');
  Game game = field.start();
  game.cast('A', "fire", 'b');
  EXPECT_EQ(game.hp('b'), 30 - (8 + 13 - 2 - 2));
  EXPECT_EQ(game['A'].status.mp, 6);
  EXPECT_EQ(game.wait('A').rejection(), Rejection::already_acted);
}

TEST(DamageSkill, UsesTheStatThatItNames) {
  Field field = with_mage("Ab");
  field.defs.skills["fire"].stat = Stat::attack;
  EXPECT_EQ(field.start().forecast('A', 'b', "fire").exchange.blow.damage, 8 + 10 - 2);
}

TEST(DamageSkill, AlwaysHitsForAtLeastOneAndDrawsNoCounter) {
  Field field = with_mage("Ab");
  field.paint({1, 0}, '^');
  field['b'].base[Stat::agility] = field['b'].base[Stat::intellect] = 99;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game = field.start(seed);
    game.cast('A', "fire", 'b');
    EXPECT_EQ(game.hp('b'), 29);
    EXPECT_EQ(game.hp('A'), 30);
  }
}

TEST(Skill, NeedsKnowledgeRangeTheRightTargetAndMp) {
  Game game = with_mage("AB.cd").start();
  EXPECT_EQ(game.cast('B', "fire", 'c').rejection(), Rejection::unknown_skill);
  EXPECT_EQ(game.cast('A', "flood", 'c').rejection(), Rejection::unknown_skill);
  EXPECT_EQ(game.cast('A', "fire", 'd').rejection(), Rejection::out_of_range);
  EXPECT_EQ(game.cast('A', "fire", 'B').rejection(), Rejection::wrong_target);
  EXPECT_EQ(game.cast('A', "mend", 'c').rejection(), Rejection::wrong_target);
  game.status('A').mp = 3;
  EXPECT_EQ(game.cast('A', "fire", 'c').rejection(), Rejection::not_enough_mp);
  game.status('A').mp = 4;
  EXPECT_EQ(game.cast('A', "fire", 'c').rejection(), allowed);
}

TEST(HealSkill, RestoresPowerPlusHalfTheStatUpToTheMaximum) {
  Game game = with_mage("A.B.c").start();
  game.status('B').hp = 3;
  game.cast('A', "mend", 'B');
  EXPECT_EQ(game.hp('B'), 3 + 10 + 6);
  game.end_turn();
  game.cast('A', "mend", 'B');
  EXPECT_EQ(game.hp('B'), 30);
}

TEST(HealSkill, ReachesItsUserOnlyWithAMinimumRangeOfZero) {
  Field field = with_mage("A.b");
  for (const auto& [minimum, verdict] : {std::pair{0, allowed}, {1, Rejection::out_of_range}}) {
    field.defs.skills["mend"].range.min = minimum;
    Game game = field.start();
    game.status('A').hp = 1;
    EXPECT_EQ(game.cast('A', "mend", 'A').rejection(), verdict);
  }
}

TEST(HealSkill, IsNotWastedOnTheUnhurt) {
  EXPECT_EQ(with_mage("AB.c").start().cast('A', "mend", 'B').rejection(), Rejection::no_effect);
}

}  // namespace
}  // namespace guandu::test

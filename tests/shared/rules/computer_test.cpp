#include "tests/shared/fixtures/computer.hpp"

#include <gmock/gmock.h>

#include "shared/ai/simulate.hpp"

namespace guandu::test {
namespace {

TEST(Enemy, ClosesInAndEndsItsPhase) {
  const Game game = after_enemy_phase(Field("A.......b").start());
  EXPECT_EQ(game['b'].position(), (Cell{5, 0}));
  EXPECT_EQ(game.state.flow.turn, 2);
}

TEST(Enemy, WalksAroundAWallRatherThanUpToIt) {
  const Game game = after_enemy_phase(Field("A#b. .##. .##. ....").start());
  EXPECT_EQ(game['b'].position(), (Cell{3, 2}));
}

TEST(Enemy, MovesAndAttacksInOnePhase) {
  EXPECT_EQ(after_enemy_phase(without_misses("A...b").start()).hp('A'), 25);
}

TEST(Enemy, ArcherStepsBackToShoot) {
  Field field = without_misses("Ab..");
  field['b'].class_id = "archer";
  const Game game = after_enemy_phase(field.start());
  EXPECT_EQ(game['b'].position(), (Cell{2, 0}));
  EXPECT_EQ(game.hp('A'), 25);
}

TEST(Enemy, FinishesOffWhomItCan) {
  Game game = without_misses("AbC").start();
  game.status('C').hp = 5;
  EXPECT_FALSE(after_enemy_phase(game)['C'].fielded());
}

TEST(Enemy, UsesADamageSkillWhileItHasTheMp) {
  Field field = without_misses("A..b");
  field['b'].class_id = "mage";
  EXPECT_EQ(after_enemy_phase(field.start()).hp('A'), 30 - 19);
  field['b'].base[Stat::mp] = 3;
  EXPECT_EQ(after_enemy_phase(field.start()).hp('A'), 30 - 5);
}

TEST(Enemy, ComesToTheBankToCastAcrossARiver) {
  Field field("A~~.....b");
  field['b'].class_id = "mage";
  EXPECT_EQ(after_enemy_phase(after_enemy_phase(field.start())).hp('A'), 30 - 19);
}

TEST(Enemy, HealsABadlyHurtAlly) {
  Field field("A#b....c");
  field['c'].class_id = "mage";
  Game game = field.start();
  game.status('b').hp = 5;
  EXPECT_EQ(after_enemy_phase(game).hp('b'), 5 + 16);
}

TEST(Enemy, PrefersAMarkedTargetWithWeaponAndSkill) {
  for (const char* class_id : {"soldier", "mage"}) {
    for (const auto& [marked, other] : {std::pair{'A', 'C'}, {'C', 'A'}}) {
      Field field = without_misses("A.b.C");
      field['b'].class_id = class_id;
      field[marked].ai_target_priority = 1;
      const Game game = after_enemy_phase(field.start());
      EXPECT_LT(game.hp(marked), 30) << class_id;
      EXPECT_EQ(game.hp(other), 30) << class_id;
    }
  }
}

TEST(Enemy, WalksTowardsAMarkedTargetThatIsFurtherOff) {
  Field field("A.....b........C");
  EXPECT_EQ(after_enemy_phase(field.start())['b'].position(), (Cell{3, 0}));
  field['C'].ai_target_priority = 6;
  EXPECT_EQ(after_enemy_phase(field.start())['b'].position(), (Cell{9, 0}));
}

TEST(Enemy, RunsForATileThatWouldLoseThePlayerTheBattle) {
  Field field("A..b...");
  field.scenario.defeat = {ConditionKind::unit_reaches_tile, {.unit_ids = {"b"}}, 0, {6, 0}};
  EXPECT_EQ(after_enemy_phase(field.start()).winner(), Team::enemy);
}

Game played_out(const Field& field) {
  Game game = field.open();
  ai::play_out(game.state);
  return game;
}

Condition arrival_of(const char* unit_id, Cell cell) {
  return {.kind = ConditionKind::unit_reaches_tile, .units = {.unit_ids = {unit_id}}, .cell = cell};
}

TEST(Bot, HuntsDownFoesThatDoNotCome) {
  Field field("b......A......c");
  field['A'].base[Stat::attack] = 20;
  field['b'].overrides.move = field['c'].overrides.move = 0;
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, GoesForTheFoeWhoseFallWinsTheBattle) {
  Field field = without_misses("b.A.c");
  field['b'].base[Stat::hp] = field['c'].base[Stat::hp] = 5;
  field['c'].officer_id = "ren";
  for (const Condition& victory :
       {Condition{ConditionKind::any_unit_defeated, {.unit_ids = {"c"}}},
        Condition{ConditionKind::any_officer_defeated, {.officer_ids = {"ren"}}}}) {
    field.scenario.victory = victory;
    const Game game = played_out(field);
    EXPECT_EQ(game.winner(), Team::player);
    EXPECT_EQ(game.state.flow.turn, 1);
  }
}

TEST(Bot, RunsForItsDestinationInsteadOfFighting) {
  Field field("bA.........");
  field['b'].overrides.move = 0;
  field.scenario.victory = arrival_of("A", {10, 0});
  field.scenario.defeat = {.kind = ConditionKind::turn_limit, .turn = 3};
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, ClearsAFoeOffItsDestination) {
  Field field("A.....b");
  field['A'].base[Stat::attack] = 20;
  field['b'].overrides.move = 0;
  field.scenario.victory = arrival_of("A", {6, 0});
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, ArcherClearsAFoeOffItsDestinationToo) {
  Field field("A.....b");
  field['A'].class_id = "archer";
  field['b'].controllable = false;
  field['b'].base[Stat::attack] = 0;
  field.scenario.victory = arrival_of("A", {6, 0});
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, SendsEachRunnerToItsOwnDestination) {
  Field field(".....AB.....#c");
  field.scenario.victory = {.kind = ConditionKind::all,
                            .parts = {arrival_of("A", {11, 0}), arrival_of("B", {0, 0})}};
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, FightsFirstWhenItHasBothToWinAndToArrive) {
  Field field("..A.......b");
  field['A'].base[Stat::attack] = 20;
  field['b'].overrides.move = 0;
  field.scenario.victory = {.kind = ConditionKind::all,
                            .parts = {arrival_of("A", {0, 0}), field.scenario.victory}};
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, TakesTheDestinationThatItCanReach) {
  Field field(".#A.....#b");
  field.scenario.victory = {.kind = ConditionKind::any,
                            .parts = {arrival_of("A", {0, 0}), arrival_of("A", {7, 0})}};
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, SpringsTheAmbushThatItsVictoryWaitsFor) {
  Field field("bA.........");
  field['A'].base[Stat::attack] = 30;
  field.on(on_entering({8, 0}, {.team = Team::player}), SpawnAction{{soldier('c', {10, 0})}});
  field.scenario.victory.after_event = "event";
  const Game game = played_out(field);
  EXPECT_EQ(game.winner(), Team::player);
  EXPECT_FALSE(game['c'].fielded());
}

TEST(Bot, SeeksNoFightWhenItOnlyHasToLast) {
  Field field("A......b");
  field['b'].base[Stat::attack] = 99;
  field['b'].overrides.move = 0;
  field.scenario.victory = {.kind = ConditionKind::turn_reached, .turn = 6};
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, GivesGroundToLastAgainstAFoeThatItCannotBeat) {
  Field field = without_misses("..........A...b");
  field['b'].base[Stat::attack] = 99;
  field.scenario.victory = {.kind = ConditionKind::turn_reached, .turn = 4};
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, KeepsACommanderOutOfAFightThatWouldKillHim) {
  Field field = without_misses("....A..b");
  field['b'].base[Stat::attack] = 99;
  field.scenario.defeat = {ConditionKind::any_unit_defeated, {.unit_ids = {"A"}}};
  Game game = field.start();
  think(game);
  EXPECT_LT(game['A'].position().x, 3);
}

TEST(Bot, StrikesFirstAtTheFoeWhoThreatensAProtectedUnit) {
  Field field = without_misses("b.A.cP");
  field['P'].controllable = false;
  field.scenario.defeat = {ConditionKind::any_unit_defeated, {.unit_ids = {"P"}}};
  Game game = field.start();
  think(game);
  EXPECT_EQ(game.hp('c'), 25);
}

TEST(Bot, RunsDownAFoeWhoseArrivalWouldLoseTheBattle) {
  Field field = without_misses("b.A.c..............");
  field['A'].class_id = "rider";
  field['c'].base[Stat::hp] = 10;
  field['b'].overrides.move = 0;
  field.scenario.victory = {.kind = ConditionKind::turn_reached, .turn = 7};
  field.scenario.defeat = arrival_of("c", {18, 0});
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, MakesWayForASlowRunner) {
  Field field("z#..BCDE.. ##A.FGHI..");
  field['A'].overrides.move = 1;
  field.scenario.victory = arrival_of("A", {9, 1});
  field.scenario.defeat = {.kind = ConditionKind::turn_limit, .turn = 12};
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, BreaksTheGateThatBarsItsWay) {
  Field field = without_misses("..#... A.g... ..#...");
  field['g'].controllable = false;
  field['g'].overrides.max_range = 0;
  field.scenario.victory = arrival_of("A", {5, 1});
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, FellsTheFoeWhoseDefeatItsVictoryWaitsFor) {
  Field field = without_misses("b.....A...");
  field['b'].overrides.move = 0;
  field['A'].base[Stat::attack] = 20;
  field.on({TriggerKind::any_unit_defeated, {.unit_ids = {"b"}}}, LogAction{"The key is ours."});
  field.scenario.victory = arrival_of("A", {9, 0});
  field.scenario.victory.after_event = "event";
  EXPECT_EQ(played_out(field).winner(), Team::player);
}

TEST(Bot, EatsWhenBadlyHurtAndNotForAScratch) {
  Field field("A#b");
  field.stock("bean");
  for (const auto& [before, after] : {std::pair{5, 25}, {28, 28}}) {
    Game game = field.start();
    game.status('A').hp = before;
    think(game);
    EXPECT_EQ(game.hp('A'), after);
  }
}

TEST(Bot, DrinksWhenItCanAffordNoSkill) {
  Field field("A#...b");
  field['A'].class_id = "mage";
  field.stock("wine");
  for (const auto& [before, after] : {std::pair{1, 7}, {4, 4}}) {
    Game game = field.start();
    game.status('A').mp = before;
    think(game);
    EXPECT_EQ(game['A'].status.mp, after);
  }
}

TEST(Bot, StrikesInTheEndThoughTheCounterIsDeadly) {
  Field field = without_misses("Ab");
  field['A'].base[Stat::attack] = 99;
  field['A'].base[Stat::hp] = 300;
  Game game = field.start();
  for (int turn = 0; turn < 20 && !game.winner(); ++turn) game = after_enemy_phase(game);
  EXPECT_EQ(game.winner(), Team::player);
  EXPECT_GT(game.state.flow.turn, 5);
}

TEST(Bot, GivesUpOnAStalemateAfter200Turns) {
  const Game game = played_out(Field("A#b"));
  EXPECT_EQ(game.winner(), std::nullopt);
  EXPECT_EQ(game.state.flow.turn, 201);
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Kind = ConditionKind;

// Whoever is struck here falls.
Field sudden_death(const char* board) {
  Field field(board);
  field.make_every_blow_land();
  field.defs.rules.default_base[Stat::hp] = 1;
  return field;
}

TEST(Conditions, ByDefaultThePlayerWinsWhenTheLastFoeFalls) {
  Game game = sudden_death("Ab Cd").start();
  game.attack('A', 'b');
  EXPECT_EQ(game.winner(), std::nullopt);
  game.attack('C', 'd');
  EXPECT_EQ(game.winner(), Team::player);
}

TEST(Conditions, ByDefaultThePlayerLosesWithTheLastUnit) {
  Game game = sudden_death("Ab Cd").start();
  game.end_phase();
  game.attack('b', 'A');
  EXPECT_EQ(game.winner(), std::nullopt);
  game.attack('d', 'C');
  EXPECT_EQ(game.winner(), Team::enemy);
}

TEST(Conditions, DefeatIsLookedAtBeforeVictory) {
  Field field = sudden_death("Ab");
  field.scenario.defeat = {Kind::any_unit_defeated, {.unit_ids = {"b"}}};
  Game game = field.start();
  game.attack('A', 'b');
  EXPECT_EQ(game.winner(), Team::enemy);
}

TEST(Conditions, ObjectivesAreOnlyText) {
  Field field = sudden_death("Ab");
  field.scenario.victory_objective = "Spare everybody.";
  Game game = field.start();
  game.attack('A', 'b');
  EXPECT_EQ(game.state.story.victory_objective, "Spare everybody.");
  EXPECT_EQ(game.winner(), Team::player);
}

TEST(Conditions, AnyOfficerDefeatedNeedsOneOfThoseNamedOnTheTeamNamed) {
  Field field = sudden_death("Ab Cd Ef G.");
  field['A'].officer_id = "yuan";
  field['C'].officer_id = "dun";
  field['b'].officer_id = field['E'].officer_id = "ren";
  field.scenario.defeat = {Kind::any_officer_defeated,
                           {.team = Team::player, .officer_ids = {"yuan", "ren"}}};
  Game game = field.start();
  game.attack('A', 'b');
  game.end_phase();
  game.attack('d', 'C');
  EXPECT_EQ(game.winner(), std::nullopt);
  game.attack('f', 'E');
  EXPECT_EQ(game.winner(), Team::enemy);
}

TEST(Conditions, AnyUnitDefeatedNeedsOneOfThoseNamed) {
  Field field = sudden_death("Ab Cd .e");
  field.scenario.victory = {Kind::any_unit_defeated, {.unit_ids = {"d", "e"}}};
  Game game = field.start();
  game.attack('A', 'b');
  EXPECT_EQ(game.winner(), std::nullopt);
  game.attack('C', 'd');
  EXPECT_EQ(game.winner(), Team::player);
}

TEST(Conditions, AUnitThatHasNotArrivedIsNotDefeated) {
  Field field("A.b");
  field.on(at_turn(3), SpawnAction{{soldier('c', {1, 0})}});
  field.scenario.victory = {Kind::any_unit_defeated, {.unit_ids = {"c"}}};
  EXPECT_EQ(field.start().winner(), std::nullopt);
}

int phases_until_the_end(Game& game) {
  int phases = 0;
  for (; !game.winner() && phases < 20; ++phases) game.end_phase();
  return phases;
}

TEST(Conditions, TurnReachedHoldsAsThatTeamsPhaseBegins) {
  for (const auto& [team, phases] : {std::pair{Team::player, 4}, {Team::enemy, 5}}) {
    Field field("A.b");
    field.scenario.victory = {.kind = Kind::turn_reached, .units = {.team = team}, .turn = 3};
    Game game = field.start();
    EXPECT_EQ(phases_until_the_end(game), phases);
    EXPECT_EQ(game.winner(), Team::player);
  }
}

TEST(Conditions, TurnLimitAllowsBothPhasesOfItsTurn) {
  Field field("A.b");
  field.scenario.defeat = {.kind = Kind::turn_limit, .turn = 3};
  Game game = field.start();
  EXPECT_EQ(phases_until_the_end(game), 6);
  EXPECT_EQ(game.winner(), Team::enemy);
}

TEST(Conditions, ADestinationCountsOnlyForThoseNamedAndOnlyWhereTheyStop) {
  for (const UnitFilter& who :
       {UnitFilter{.unit_ids = {"A"}}, UnitFilter{.officer_ids = {"cao"}}}) {
    Field field("AB..#c");
    field['A'].officer_id = "cao";
    field.scenario.victory = {.kind = Kind::unit_reaches_tile, .units = who, .cell = {2, 0}};
    Game game = field.start();
    game.move('B', {2, 0});
    game.undo('B');
    game.move('A', {3, 0});
    game.undo('A');
    EXPECT_EQ(game.winner(), std::nullopt);
    game.move('A', {2, 0});
    EXPECT_EQ(game.winner(), Team::player);
  }
}

TEST(Conditions, ADestinationDoesNotCountForTheFallen) {
  Field field = sudden_death("Ab C.");
  field.on(at_turn(2), LogAction{"Dawn."});
  field.scenario.victory = {.kind = Kind::unit_reaches_tile,
                            .units = {.unit_ids = {"A"}},
                            .cell = {0, 0},
                            .after_event = "event"};
  Game game = field.start();
  game.end_phase();
  game.attack('b', 'A');
  game.end_phase();
  EXPECT_EQ(game.winner(), std::nullopt);
}

TEST(Conditions, AllNeedsEveryPartAndAnyNeedsOne) {
  const auto turn = [](int number) {
    return Condition{.kind = Kind::turn_reached, .turn = number};
  };
  const auto phases_for = [](Condition victory) {
    Field field("A.b");
    field.scenario.victory = std::move(victory);
    Game game = field.start();
    return phases_until_the_end(game);
  };
  const Condition all{.kind = Kind::all, .parts = {turn(2), turn(4)}};
  EXPECT_EQ(phases_for(all), 6);
  EXPECT_EQ(phases_for({.kind = Kind::any, .parts = {turn(4), turn(2)}}), 2);
  EXPECT_EQ(phases_for({.kind = Kind::any, .parts = {all, turn(3)}}), 4);
}

TEST(Conditions, OfEveryFormWaitForTheirEvent) {
  const Condition rout{Kind::all_units_defeated, {.team = Team::enemy}};
  for (Condition victory : {rout, Condition{Kind::any_officer_defeated, {.officer_ids = {"ren"}}},
                            Condition{Kind::any_unit_defeated, {.unit_ids = {"b"}}},
                            Condition{.kind = Kind::turn_reached, .turn = 1},
                            Condition{.kind = Kind::turn_limit, .turn = 1},
                            Condition{Kind::unit_reaches_tile, {.unit_ids = {"A"}}},
                            Condition{.kind = Kind::all, .parts = {rout}},
                            Condition{.kind = Kind::any, .parts = {rout}}}) {
    Field field = sudden_death("Ab");
    field['b'].officer_id = "ren";
    field.on(at_turn(3), LogAction{"Nobody else is coming."});
    victory.after_event = "event";
    field.scenario.victory = victory;
    Game game = field.start();
    game.attack('A', 'b');
    phases_until_the_end(game);
    EXPECT_EQ(game.winner(), Team::player);
    EXPECT_EQ(game.state.flow.turn, 3);
  }
}

TEST(Conditions, ReinforcementsArriveBeforeTheVictoryThatWaitedForThem) {
  Field field = sudden_death("Ab");
  field.on(at_turn(2, Team::enemy), SpawnAction{{soldier('c', {1, 0})}});
  field.scenario.victory.after_event = "event";
  Game game = field.start();
  game.attack('A', 'b');
  game.end_turn();
  game.end_turn();
  EXPECT_EQ(game.winner(), std::nullopt);
  game.attack('A', 'c');
  EXPECT_EQ(game.winner(), Team::player);
}

TEST(PostBattleDialogue, PlaysOnceAndOnlyAfterAVictory) {
  Field field = sudden_death("Ab");
  field.scenario.post_battle_dialogue = {{"Cao Cao", "Well fought."}};
  Game won = field.start();
  Game lost = won;
  won.attack('A', 'b');
  EXPECT_THAT(won.story(), ElementsAre("Well fought."));
  lost.end_phase();
  lost.attack('b', 'A');
  EXPECT_THAT(lost.story(), IsEmpty());
}

}  // namespace
}  // namespace guandu::test

// Counter turns, and taking moves back.
#include "both_orders.hpp"
#include "shared/battle/turns/allowance.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Undoing);

Field with_counters(Field field) {
  field.scenario.rules.turn_order = TurnOrder::ctr;
  for (Deployment& unit : field.scenario.deployments) unit.skills = {"stone"};
  return field;
}

Field with_counters(std::string_view board) { return with_counters(Field(board)); }

// Ticks follow a wait at once, so the counter is read at the tick of the wait.
int counter_after_waiting(Game& game, char letter) {
  const int tick = game.state.flow.ticks;
  game.wait(letter);
  return battle::counter_of(game[letter], tick);
}

TEST(Counters, BusyUnitGetsFewerTurnsThanOneThatOnlyWaits) {
  Field field = with_counters("b.A......");
  field['b'].initiative = 4;
  Game game = field.start();
  std::string turns;
  for (int count = 0; count < 5; ++count) {
    const char letter = game.soloist();
    turns += letter + std::to_string(game.state.flow.ticks) + " ";
    EXPECT_EQ(game.ctr(letter), 5);
    if (letter == 'A') {
      game.move('A', ahead_of(game['A'].position(), east));
      game.cast_at('A', "stone", game['A'].position());
    }
    EXPECT_EQ(counter_after_waiting(game, letter), letter == 'A' ? -2 : 2);
  }
  EXPECT_EQ(turns, "A0 b1 b4 A7 b7 ");
}

TEST(Counters, StartAtInitiativeAndTiesGoByDeployment) {
  Field field = with_counters("cAbD");
  field['c'].initiative = 0;
  field['D'].initiative = 3;
  Game game = field.start();
  EXPECT_EQ(game.ctr('c'), 0);
  EXPECT_EQ(game.ctr('D'), 3);
  std::string turns;
  for (int count = 0; count < 7; ++count) {
    turns += game.soloist();
    game.end_phase();
  }
  EXPECT_EQ(turns, "AbDAbDc");
}

TEST(Counters, OnlyTheActiveUnitTakesOrders) {
  Game game = with_counters("A.B.c.").start();
  EXPECT_EQ(game.move('B', {1, 0}).rejection(), Rejection::not_its_turn);
  EXPECT_EQ(game.move('c', {5, 0}).rejection(), Rejection::not_your_phase);
}

TEST(Counters, AffordTwoMovesAndThenNothing) {
  Game game = with_counters("A......b").start();
  game.move('A', {3, 0});
  EXPECT_EQ(game.ctr('A'), 3);
  game.move('A', {6, 0});
  EXPECT_EQ(game.ctr('A'), 1);
  EXPECT_EQ(game.move('A', {5, 0}).rejection(), Rejection::counter_too_low);
  EXPECT_EQ(game.attack('A', 'b').rejection(), Rejection::counter_too_low);
  EXPECT_EQ(counter_after_waiting(game, 'A'), -1);
}

TEST(Counters, AffordAMoveAfterAnActionButNoSecondAction) {
  Field field = with_counters("..Ab");
  field.stock("bean");
  Game attacked = field.start();
  attacked.status('A').hp = 20;
  Game cast = attacked;
  Game ate = attacked;
  attacked.attack('A', 'b');
  cast.cast('A', "stone", 'b');
  ate.use('A', "bean", 'A');
  for (Game* game : {&attacked, &cast, &ate}) {
    EXPECT_EQ(game->ctr('A'), 2);
    EXPECT_EQ(game->attack('A', 'b').rejection(), Rejection::counter_too_low);
    game->move('A', {0, 0});
    EXPECT_EQ(game->ctr('A'), 0);
    EXPECT_EQ(game->soloist(), 'A');
  }
}

TEST(Counters, HandlingAndCrouchingAreFreeAndDoNotCheapenTheWait) {
  Field field = with_counters("A.b");
  field.scenario.rules.stealth = true;
  field.scenario.ground_items = {{"bean", {0, 0}}};
  Game game = field.start();
  game.pick_up('A', "bean");
  game.drop('A', "bean");
  game.crouch('A');
  game.crouch('A', false);
  EXPECT_EQ(game.ctr('A'), 5);
  EXPECT_EQ(counter_after_waiting(game, 'A'), 2);
}

TEST(Counters, TurnNumberRisesEveryFiveTicksAndFiresBothTeamsEvents) {
  Field field = with_counters("A.b");
  field.on(at_turn(2), LogAction{"ours"});
  field.on(at_turn(2, Team::enemy), LogAction{"theirs"});
  Game game = field.start();
  while (game.state.flow.ticks < 16) {
    EXPECT_EQ(game.state.flow.turn, 1 + game.state.flow.ticks / 5);
    EXPECT_EQ(game.story().size(), game.state.flow.ticks < 5 ? 0U : 2U);
    game.end_phase();
  }
  EXPECT_THAT(game.story(), ElementsAre("ours", "theirs"));
}

TEST(Counters, NewcomerCountsUpFromItsInitiative) {
  Field field = with_counters("A.b.");
  Deployment newcomer = soldier('c', {3, 0});
  newcomer.initiative = 3;
  field.on(at_turn(2), SpawnAction{{newcomer}});
  Game game = field.start();
  game.skip_to('A');
  game.skip_to('A');
  game.skip_to('c');
  EXPECT_EQ(game.state.flow.ticks, 7);
}

TEST(Counters, UncontrollableUnitWaitsByItself) {
  Field field = with_counters("B.A.c");
  field['B'].controllable = false;
  const Game game = field.start();
  EXPECT_EQ(game.soloist(), 'A');
  EXPECT_EQ(game.ctr('B'), 2);
}

TEST(Counters, StallAtEachTurnNumberWhileThePlayerHasNobodyToCommand) {
  Field field = with_counters("A.b");
  field['A'].controllable = field['b'].controllable = false;
  Game game = field.start();
  for (int turn = 1; turn <= 3; ++turn) {
    EXPECT_EQ(game.state.flow.turn, turn);
    EXPECT_EQ(game.send(foe_seat, battle::EndPhase{}).rejection(), Rejection::not_your_phase);
    game.send(host_seat, battle::EndPhase{});
  }
}

TEST(Counters, RunOnWhenTheActiveUnitFalls) {
  Field field = with_counters("Ab.C");
  field.scenario.rules.no_random = true;
  Game game = field.start();
  game.status('A').hp = 1;
  game.attack('A', 'b');
  EXPECT_FALSE(game['A'].fielded());
  EXPECT_EQ(game.soloist(), 'b');
}

Field near_a_guard(Cell cell) {
  Field field = arena(11, 11, {{'A', {cell, east}}, {'b', at(5, 5, north)}});
  field['A'].perception.sight = 0;
  field.scenario.rules.stealth = true;
  return field;
}

TEST(Counters, UndoGivesMovesBackLatestFirst) {
  Game game = with_counters(near_a_guard({1, 5})).start();
  game.move('A', {1, 4});
  game.move('A', {1, 3});
  EXPECT_EQ(game.ctr('A'), 1);
  game.undo('A');
  EXPECT_EQ(game.ctr('A'), 3);
  EXPECT_EQ(game['A'].pose(), at(1, 4, north));
  game.undo('A');
  EXPECT_EQ(game.ctr('A'), 5);
  EXPECT_EQ(game['A'].pose(), at(1, 5, east));
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
  EXPECT_EQ(counter_after_waiting(game, 'A'), 2);
}

TEST(Counters, IrrevocableMoveSealsThoseBeforeItButNotThoseAfter) {
  Game game = with_counters(near_a_guard({1, 3})).start();
  game.move('A', {2, 3});
  game.move('A', {3, 3});
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);

  game = with_counters(near_a_guard({2, 3})).start();
  game.move('A', {3, 3});
  game.move('A', {3, 4});
  game.undo('A');
  EXPECT_EQ(game['A'].position(), at(3, 3));
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
}

Verdict undoing_a_move(const Field& field, Cell to) {
  Game game = field.start();
  game.move('A', to);
  return game.undo('A').rejection();
}

TEST_P(Undoing, RestoresTheUnitAfterAQuietMove) {
  Game game = stealthy(near_a_guard({1, 5})).start();
  const battle::State before = game.state;
  game.move('A', {1, 3});
  game.undo('A');
  EXPECT_TRUE(game.state == before);
}

TEST_P(Undoing, IsRefusedOnceARecordHasChanged) {
  EXPECT_EQ(undoing_a_move(stealthy(near_a_guard({2, 3})), {3, 3}), Rejection::nothing_to_undo);
  EXPECT_EQ(undoing_a_move(stealthy("A...b"), {1, 0}), Rejection::nothing_to_undo);
}

TEST_P(Undoing, IsRefusedAfterATrapABumpOrAnEvent) {
  const Field quiet = plain("A...b.c");
  EXPECT_EQ(undoing_a_move(quiet, {3, 0}), allowed);
  Field trapped = quiet;
  trapped.scenario.traps = {{"snare", Team::enemy, {3, 0}}};
  Field haunted = quiet;
  haunted['b'].position = at(2, 0);
  haunted['b'].invisible = true;
  Field scripted = quiet;
  scripted.on(on_entering({2, 0}), LogAction{"A twig snaps."});
  for (const Field* field : {&trapped, &haunted, &scripted}) {
    EXPECT_EQ(undoing_a_move(*field, {3, 0}), Rejection::nothing_to_undo);
  }
}

TEST_P(Undoing, IsRefusedAfterAnotherKindOfCommand) {
  Game game = stealthy(near_a_guard({1, 5})).start();
  game.move('A', {1, 4});
  game.crouch('A');
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
}

TEST_P(Undoing, IsNeverAllowedUnderFog) {
  EXPECT_EQ(undoing_a_move(foggy(near_a_guard({1, 5})), {1, 4}), Rejection::nothing_to_undo);
}

TEST_P(Undoing, DoesNotBetrayAnInvisibleWatcher) {
  Field field = stealthy(near_a_guard({2, 3}));
  field['b'].invisible = true;
  EXPECT_EQ(undoing_a_move(field, {3, 3}), allowed);
}

}  // namespace
}  // namespace guandu::test

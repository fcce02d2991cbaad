// Investigating, standing sentry and patrolling.
#include "both_orders.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Guards);
UNDER_BOTH_ORDERS(Patrols);

std::vector<Pose> ends_of_turns(Game& game, char letter, int turns) {
  std::vector<Pose> poses;
  for (int turn = 0; turn < turns; ++turn) {
    let_computer_lead(game, letter);
    poses.push_back(game[letter].pose());
  }
  return poses;
}

// A is invisible, so that nothing but the noise draws the guards.
Game lured_to(Field field, Cell cell) {
  field['A'].invisible = true;
  field['A'].skills = {"stone"};
  field.defs.skills["stone"].range.max = 20;
  field.defs.skills["stone"].walls = WallRule::over;
  Game game = field.start();
  game.cast_at('A', "stone", cell);
  return game;
}

TEST_P(Guards, LeaveAloneAFoeWhomOnlyAnAllyHasSeen) {
  Field field = stealthy("bA.c");
  field['c'].facing = west;
  field['c'].overrides.move = 0;
  Game game = field.start();
  EXPECT_THAT(ends_of_turns(game, 'b', 2), testing::Each(at(0, 0, south)));
  EXPECT_EQ(game.hp('A'), 30);
}

TEST_P(Guards, MoveOnceATurnToANoiseGiveItUpThereAndGoBackToTheirPost) {
  Game game = lured_to(stealthy("A.....b"), {1, 0});
  EXPECT_THAT(ends_of_turns(game, 'b', 2), ElementsAre(at(3, 0, west), at(1, 0, west)));
  EXPECT_THAT(game['b'].mind.records, IsEmpty());
  EXPECT_THAT(ends_of_turns(game, 'b', 2), ElementsAre(at(4, 0, east), at(6, 0, south)));
}

TEST_P(Guards, TakeTheCheapestWayAndFaceWhatTheyAreAfter) {
  Field field = stealthy("b..A ...# ...#");
  field.add_wall({0, 0}, {1, 0});
  field.add_wall({0, 1}, {1, 1});
  Game game = lured_to(field, {1, 0});
  EXPECT_THAT(ends_of_turns(game, 'b', 1), ElementsAre(at(1, 2, north)));
}

TEST_P(Guards, ComeAsNearAsTheyCanToANoiseOutOfReach) {
  Game game = lured_to(stealthy("A.~~..b"), {1, 0});
  EXPECT_THAT(ends_of_turns(game, 'b', 2), testing::Each(at(4, 0, west)));
}

TEST_P(Guards, InvestigateTheStrongestRecordAndThenTheNearest) {
  for (const auto& [facing, stop] : {std::pair{south, at(7, 0)}, {west, at(2, 0)}}) {
    Field field = stealthy("B....b...A");
    field['b'].facing = facing;
    field['A'].skills = field['B'].skills = {"stone"};
    field['A'].invisible = true;
    field['B'].invisible = facing == south;
    Game game = field.start();
    game.cast_at('B', "stone", at(1, 0));
    await(game, 'A');
    game.cast_at('A', "stone", at(7, 0));
    let_computer_lead(game, 'b');
    EXPECT_EQ(game['b'].position(), stop);
  }
}

TEST_P(Guards, DoNotStrikeAFoeThatHasLeftThePointOfInterest) {
  Game game = stealthy("b.. A..").start();
  game.move('A', {1, 0});
  ASSERT_EQ(belief(game, 'b', 'A'), Belief(seen, {1, 1}));
  // Or it would find A again on the way.
  game.state.unit(game.id('b')).identity.perception.sight = 0;
  let_computer_lead(game, 'b');
  EXPECT_EQ(game['b'].position(), at(1, 1));
  EXPECT_EQ(game.hp('A'), 30);
}

TEST_P(Guards, ChaseAFoeThatTheyCannotYetStrike) {
  Field field = stealthy("b...A");
  field['b'].facing = east;
  field['b'].overrides.move = 2;
  Game game = field.start();
  EXPECT_THAT(ends_of_turns(game, 'b', 2), ElementsAre(at(2, 0, east), at(3, 0, east)));
  EXPECT_EQ(game.hp('A'), 25);
}

TEST_P(Guards, BreakOffAMoveOnSeeingAFoeAndAttackWithWhatIsLeft) {
  for (const auto& [move, hp] : {std::pair{4, 25}, {3, 30}}) {
    Field field = stealthy("b........ ....A....");
    field['b'].facing = west;
    field['b'].overrides.move = move;
    field.scenario.patrols = {{"beat", {{{8, 0}}}}};
    field.guard('b').patrol_id = "beat";
    Game game = field.start();
    let_computer_lead(game, 'b');
    EXPECT_EQ(distance(at(0, 0), game['b'].position()), move);
    EXPECT_EQ(game.hp('A'), hp);
  }
}

TEST_P(Guards, WithoutStealthFightWhoeverIsInReachAndElseKeepTheirPost) {
  for (const auto& [board, hp] : {std::pair{"b...A", 25}, {"b....A", 30}}) {
    Field field = plain(board);
    field.guard('b');
    Game game = field.start();
    let_computer_lead(game, 'b');
    EXPECT_EQ(game.hp('A'), hp);
    EXPECT_EQ(game['b'].position(), at(hp == 30 ? 0 : 3, 0));
  }
}

TEST_P(Guards, FireAtAFoeOnWhomTheyHadToTurnTheirBack) {
  for (const bool stealth : {true, false}) {
    Field field = foggy(arena(6, 4, {{'A', at(4, 0, east)}, {'b', at(0, 2, east)}}));
    field.scenario.rules.stealth = stealth;
    field.guard('b', {"shoot"});
    Game game = field.start();
    let_computer_lead(game, 'b');
    EXPECT_EQ(game['b'].pose(), at(0, 0, east));
    EXPECT_EQ(game.hp('A'), 28) << "stealth " << stealth;
  }
}

// A is out of everybody's way.
Field with_a_beat(Field field) {
  field['A'].invisible = true;
  field.scenario.patrols = {{"beat", {{{1, 1}, west}, {{4, 1}, east}, {{4, 1}, south}}}};
  field.guard('b').patrol_id = "beat";
  return field;
}

TEST_P(Patrols, RunBackAndForthAndOnlyLookAtNodesThatShareACell) {
  for (const Field& field : {plain("A#..... #b....."), foggy("A#..... #b.....")}) {
    Game game = with_a_beat(field).start();
    EXPECT_THAT(ends_of_turns(game, 'b', 5),
                ElementsAre(at(4, 1, east), at(4, 1, south), at(4, 1, east), at(1, 1, west),
                            at(4, 1, east)));
  }
}

TEST_P(Patrols, TakeTheReverseFacingOnTheWayBack) {
  Field field = with_a_beat(stealthy("A...... .b....."));
  field.scenario.patrols[0].nodes[1].reverse_facing = north;
  Game game = field.start();
  EXPECT_THAT(ends_of_turns(game, 'b', 3),
              ElementsAre(at(4, 1, east), at(4, 1, south), at(4, 1, north)));
}

TEST_P(Patrols, TakeSeveralTurnsToAFarNodeAndFaceItsWayOnlyThere) {
  Field field = with_a_beat(stealthy("A...... .b....."));
  field['b'].overrides.move = 2;
  field.scenario.patrols[0].nodes[1].facing = north;
  Game game = field.start();
  EXPECT_THAT(ends_of_turns(game, 'b', 2), ElementsAre(at(3, 1, east), at(4, 1, north)));
}

TEST_P(Patrols, GuardLooksAtWhoeverBarsItsWay) {
  for (Field field : {stealthy("bA.."), foggy("bA..")}) {
    field.scenario.patrols = {{"beat", {{{3, 0}}}}};
    field.guard('b').patrol_id = "beat";
    Game game = field.start();
    ends_of_turns(game, 'b', 2);
    EXPECT_EQ(game.hp('A'), 25);
  }
}

TEST_P(Patrols, ReturningGuardClaimsTheNearestNodeAndHeadsForward) {
  Field field = with_a_beat(stealthy("A...... .b..... ......."));
  Game game = lured_to(field, {6, 2});
  EXPECT_EQ(ends_of_turns(game, 'b', 2).back().cell, at(6, 2));
  EXPECT_EQ(game['b'].mind.duty.route, std::nullopt);
  EXPECT_THAT(ends_of_turns(game, 'b', 2), ElementsAre(at(4, 1, east), at(4, 1, south)));
}

TEST_P(Patrols, ReturningGuardTakesAnyRouteThatIsFree) {
  for (const bool held : {false, true}) {
    Field field = with_a_beat(stealthy("A.......c .b....... ........."));
    field.scenario.patrols.push_back({"gate", {{{7, 2}, north}, {{8, 2}, north}}});
    field['c'].perception.hearing = 0;
    field['c'].overrides.move = 0;
    if (held) field.guard('c').patrol_id = "gate";
    Game game = lured_to(field, {6, 2});
    EXPECT_EQ(ends_of_turns(game, 'b', 3).back(), held ? at(4, 1, east) : at(7, 2, north));
  }
}

TEST_P(Patrols, NewcomerKeepsOffARouteThatAnotherHasClaimed) {
  Field field = stealthy("A.b..... ........");
  field.scenario.patrols = {{"beat", {{{4, 0}}, {{6, 0}}}}};
  Deployment relief = soldier('c', {7, 1});
  relief.conduct = {.patrol_id = "beat"};
  field.on(at_turn(4), SpawnAction{{relief}});
  Game game = lured_to(field, {3, 0});
  ends_of_turns(game, 'b', 2);
  while (game.id('c') == UnitId::none) game.end_phase();
  ASSERT_EQ(game['b'].mind.duty.route, 0U);
  EXPECT_THAT(ends_of_turns(game, 'c', 2), testing::Each(at(7, 1, south)));
  EXPECT_EQ(game['b'].mind.duty.route, 0U);
}

}  // namespace
}  // namespace guandu::test

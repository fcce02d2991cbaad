// What units see and hear, and what they make of it.
#include "both_orders.hpp"
#include "shared/battle/senses/sight.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Seeing);
UNDER_BOTH_ORDERS(Hearing);
UNDER_BOTH_ORDERS(Records);
UNDER_BOTH_ORDERS(Shouting);

Field before_a_guard(Cell cell) {
  return arena(11, 11, {{'A', {cell, north}}, {'b', at(5, 5, north)}});
}

battle::Awareness first_impression(Field field, bool crouching = false) {
  field['A'].crouching = crouching;
  return field.start().record('b', 'A').awareness;
}

TEST_P(Seeing, ConeHasSixteenCellsInItsCoreAndNineteenOnItsEdge) {
  const Game game = stealthy(before_a_guard({0, 10})).start();
  const battle::Sight sight = battle::sight_of(game.state.map(), game['b']);
  EXPECT_EQ(sight.core.size(), 16U);
  EXPECT_EQ(sight.edge.size(), 19U);
}

TEST_P(Seeing, FoeInTheCoreIsSeenAndOnTheEdgeGlimpsed) {
  EXPECT_EQ(first_impression(stealthy(before_a_guard({5, 1}))), seen);
  EXPECT_EQ(first_impression(stealthy(before_a_guard({5, 0}))), may_have_seen);
  EXPECT_EQ(first_impression(stealthy(before_a_guard({3, 3}))), may_have_seen);
  EXPECT_EQ(first_impression(stealthy(before_a_guard({6, 5}))), unaware);
}

TEST_P(Seeing, CrouchingFoeIsSeenOnlyNearbyAndMissedOnTheEdge) {
  EXPECT_EQ(first_impression(stealthy(before_a_guard({5, 3})), true), seen);
  EXPECT_EQ(first_impression(stealthy(before_a_guard({5, 2})), true), may_have_seen);
  EXPECT_EQ(first_impression(stealthy(before_a_guard({5, 0})), true), unaware);
  EXPECT_EQ(first_impression(stealthy(before_a_guard({4, 4})), true), unaware);
}

TEST_P(Seeing, NobodyKeepsRecordsWithoutStealth) {
  EXPECT_EQ(first_impression(plain(before_a_guard({5, 3}))), unaware);
}

TEST_P(Seeing, CrouchingHalvesMovementRoundedUp) {
  Game game = stealthy("A....b").start();
  game.crouch('A');
  EXPECT_EQ(game.move('A', {3, 0}).rejection(), Rejection::unreachable);
  EXPECT_EQ(game.move('A', {2, 0}).rejection(), allowed);
}

TEST_P(Seeing, EverybodyLooksAfterEachStep) {
  Field field = stealthy(".b. ... A.. ");
  field['b'].perception.sight = 3;
  field.paint({0, 1}, '%');
  field.paint({2, 1}, '%');
  Game game = field.start();
  EXPECT_EQ(game.record('b', 'A').awareness, unaware);
  game.move('A', {2, 2});
  EXPECT_EQ(belief(game, 'b', 'A'), Belief(seen, {1, 2}));
}

TEST_P(Seeing, EverybodyLooksAfterATurnAStanceOrASpawn) {
  Game turned = stealthy("A..b").start();
  turned.wait('A', east);
  EXPECT_EQ(belief(turned, 'A', 'b'), Belief(seen, {3, 0}));

  Field field = stealthy(before_a_guard({5, 1}));
  field['A'].crouching = true;
  field.on(at_turn(1), SpawnAction{{soldier('C', {4, 3})}});
  Game game = field.start();
  EXPECT_EQ(belief(game, 'b', 'C'), Belief(seen, {4, 3}));
  EXPECT_EQ(belief(game, 'C', 'b'), Belief(seen, {5, 5}));
  game.crouch('A', false);
  EXPECT_EQ(game.record('b', 'A').awareness, seen);
}

TEST_P(Seeing, InvisibleUnitIsNotSeenButIsHeard) {
  Field field = stealthy(before_a_guard({5, 3}));
  field['A'].invisible = true;
  field['A'].skills = {"stone"};
  Game game = field.start();
  game.move('A', {5, 4});
  EXPECT_EQ(game.record('b', 'A').awareness, unaware);
  game.cast_at('A', "stone", at(3, 3));
  EXPECT_EQ(belief(game, 'b', 'A'), Belief(may_have_heard, {3, 3}));
}

TEST_P(Seeing, WaryMoveStopsAtTheSightOfAFoeAndKeepsTheRestUntilItActs) {
  Field field = stealthy("A.....b");
  field['A'].skills = {"stone"};
  Game game = field.start();
  game.send(host_seat, battle::Move{game.id('A'), {3, 0}, true});
  EXPECT_EQ(game['A'].position(), at(2, 0));
  Game acted = game;
  EXPECT_EQ(game.move('A', {4, 0}).rejection(), Rejection::unreachable);
  game.move('A', {3, 0});
  EXPECT_EQ(game.cast('A', "stone", 'b').rejection(), allowed);

  acted.cast('A', "stone", 'b');
  EXPECT_EQ(acted.move('A', {3, 0}).rejection(),
            has_counters() ? Rejection::counter_too_low : Rejection::already_acted);
}

TEST_P(Seeing, PathGoesRoundAConeWhenThatIsNoLonger) {
  // The guard watches one of the two corners by which A can go.
  for (const auto& [guard, corner] :
       {std::pair{at(3, 0, west), at(1, 2)}, {at(0, 3, east), at(2, 1)}}) {
    Field field = stealthy(arena(4, 4, {{'A', at(1, 1, north)}, {'b', guard}}));
    field['b'].perception.sight = 1;
    const battle::Destination way = way_to(field.start(), 'A', {2, 2});
    EXPECT_THAT(way.path, ElementsAre(at(1, 1), corner, at(2, 2)));
    EXPECT_EQ(way.exposure, unaware);
  }
}

TEST_P(Seeing, PathCrossesAConeRatherThanGoFurther) {
  Field field = stealthy("..b.. A.... .....");
  field['A'].overrides.move = 6;
  field['b'].perception.sight = 1;
  const battle::Destination way = way_to(field.start(), 'A', {4, 1});
  EXPECT_EQ(way.cost, 4);
  EXPECT_EQ(way.exposure, may_have_seen);
}

Game after_a_stone(Field field, Cell target) {
  field['A'].skills = {"stone"};
  Game game = field.start();
  game.cast_at('A', "stone", target);
  return game;
}

TEST_P(Hearing, ReachesNoisePlusHearingFromTheMakerThroughWalls) {
  Field field = stealthy(arena(8, 8,
                               {{'A', {}},
                                {'b', at(6, 4, east)},
                                {'c', at(6, 5, east)},
                                {'d', at(7, 7, east)},
                                {'E', at(1, 1, west)}}));
  field['d'].perception.hearing = 9;
  for (int y = 0; y < 8; ++y) field.add_wall({3, y}, {4, y});
  const Game game = after_a_stone(field, {3, 0});
  EXPECT_EQ(belief(game, 'b', 'A'), Belief(may_have_heard, {3, 0}));
  EXPECT_EQ(game.record('c', 'A').awareness, unaware);
  EXPECT_EQ(game.record('d', 'A').awareness, may_have_heard);
  EXPECT_THAT(game['E'].mind.records, IsEmpty());
}

TEST_P(Hearing, ShotPointsAtTheShooterAndABlowAtItsTarget) {
  Field field = stealthy("bA......c");
  field['A'].skills = {"shoot"};
  field['A'].equipment[Slot::weapon] = "cleaver";
  Game shot = field.start();
  shot.cast_at('A', "shoot", west);
  EXPECT_EQ(belief(shot, 'c', 'A'), Belief(may_have_heard, {1, 0}));
  Game struck = field.start();
  struck.attack('A', 'b');
  EXPECT_EQ(belief(struck, 'c', 'A'), Belief(may_have_heard, {0, 0}));
}

TEST_P(Hearing, WalkingAndQuietWeaponsAreSilent) {
  Game game = stealthy("A..bc").start();
  game.move('A', {2, 0});
  game.attack('A', 'b');
  EXPECT_THAT(game['c'].mind.records, IsEmpty());
}

TEST_P(Hearing, ForecastShowsWhoWouldHear) {
  Field field = stealthy("A.b.......cd");
  field['A'].skills = {"stone"};
  const Game game = field.start();
  const battle::Forecast forecast = game.forecast('A', 'b', "stone");
  ASSERT_TRUE(forecast.earshot);
  EXPECT_THAT(forecast.earshot->listeners, ElementsAre(game.id('b'), game.id('c')));
}

TEST_P(Records, NoiseIsForgottenAfterFiveOfTheListenersTurns) {
  Game game = after_a_stone(stealthy(arena(8, 8, {{'A', {}}, {'b', at(6, 4, east)}})), {0, 0});
  for (int level = 5; level > 0; --level) {
    await(game, 'b');
    EXPECT_EQ(game.record('b', 'A').level, level);
    idle(game, 'b');
  }
  EXPECT_EQ(game.record('b', 'A').awareness, unaware);
}

// b has seen A, who has then slipped out of the cone by way of [1, 1].
Game after_slipping_away(const Field& field) {
  Game game = field.start();
  game.move('A', {1, 0});
  return game;
}

TEST_P(Records, SeenFoeIsLostAfterFiveTurnsAndForgottenAfterTen) {
  Game game = after_slipping_away(stealthy("b. A."));
  idle(game, 'b', 4);
  EXPECT_EQ(belief(game, 'b', 'A'), Belief(seen, {1, 1}));
  idle(game, 'b');
  EXPECT_EQ(belief(game, 'b', 'A'), Belief(lost_track, {1, 1}));
  EXPECT_EQ(game.record('b', 'A').level, 5);
  idle(game, 'b', 4);
  EXPECT_EQ(game.record('b', 'A').awareness, lost_track);
  idle(game, 'b');
  EXPECT_EQ(game.record('b', 'A').awareness, unaware);
}

TEST_P(Records, LastAsLongAsTheScenarioSaysAndAnyNoiseOutranksALostTrack) {
  Field field = stealthy("b.. A..");
  field.scenario.rules.awareness_level = 2;
  field['A'].skills = {"stone"};
  Game game = after_slipping_away(field);
  idle(game, 'b', 2);
  EXPECT_EQ(game.record('b', 'A').awareness, lost_track);
  await(game, 'A');
  game.cast_at('A', "stone", at(2, 0));
  EXPECT_EQ(game.record('b', 'A'), (battle::Record{game.id('A'), may_have_heard, 2, {2, 0}}));
}

TEST_P(Records, FoeInPlainSightNeverFades) {
  Field field = stealthy("b . A");
  field.scenario.rules.awareness_level = 1;
  Game game = field.start();
  idle(game, 'b', 3);
  EXPECT_EQ(game.record('b', 'A'), (battle::Record{game.id('A'), seen, 1, {0, 2}}));
}

TEST_P(Records, EqualStimulusRenewsARecordAndAWeakerIsIgnored) {
  Game heard = after_a_stone(stealthy("A....b"), {1, 0});
  idle(heard, 'b');
  await(heard, 'A');
  heard.cast_at('A', "stone", at(2, 0));
  EXPECT_EQ(heard.record('b', 'A'), (battle::Record{heard.id('A'), may_have_heard, 5, {2, 0}}));

  const Game glimpsed = after_a_stone(stealthy(before_a_guard({3, 3})), {1, 3});
  EXPECT_EQ(belief(glimpsed, 'b', 'A'), Belief(may_have_seen, {3, 3}));
}

TEST_P(Records, SeenFoeIsFollowedOntoTheEdge) {
  Game game = stealthy(before_a_guard({5, 1})).start();
  game.move('A', {5, 0});
  EXPECT_EQ(belief(game, 'b', 'A'), Belief(seen, {5, 0}));
}

TEST_P(Records, GoWithAUnitThatFallsOrEscapes) {
  Field field = stealthy("b.C A..");
  field.scenario.map.exits = {{0, 1}};
  Game fled = field.start();
  await(fled, 'A');
  ASSERT_EQ(fled.record('b', 'A').awareness, seen);
  Game fell = fled;
  fled.escape('A');
  EXPECT_THAT(fled['b'].mind.records, IsEmpty());
  fell.status('A').hp = 1;
  fell.attack('A', 'b');
  EXPECT_THAT(fell['b'].mind.records, IsEmpty());
}

TEST_P(Records, VictimTurnsToItsAttackerSuspectsItAndLooks) {
  for (const auto& [board, awareness] : {std::pair{"A...b", seen}, {"A.....b", may_have_seen}}) {
    Field field = stealthy(board);
    field['A'].skills = {"shoot"};
    Game game = field.start();
    game.cast_at('A', "shoot", east);
    EXPECT_EQ(game['b'].status.facing, west);
    EXPECT_EQ(belief(game, 'b', 'A'), Belief(awareness, {0, 0}));
  }
}

TEST_P(Shouting, SendsAnAllyToWhereTheFoeWasLastSeen) {
  Field field = stealthy(
      arena(9, 9, {{'C', at(6, 4, south)}, {'b', at(2, 6, east)}, {'w', at(0, 3, north)}}));
  field.add_wall({5, 7}, {6, 7});
  field.add_wall({5, 8}, {6, 8});
  field['C'].overrides.move = 4;
  field['b'].skills = {"shout"};
  // Far enough to get there at once, and with nothing to distract him on the way.
  field['w'].overrides.move = 12;
  field['w'].perception.sight = 0;
  Game game = field.start();
  game.move('C', {6, 8});
  EXPECT_EQ(belief(game, 'b', 'C'), Belief(seen, {6, 6}));
  await(game, 'b');
  game.cast('b', "shout", 'b');
  EXPECT_EQ(game.record('w', 'C'), (battle::Record{game.id('C'), may_have_seen, 5, {6, 6}}));
  let_computer_lead(game, 'w');
  EXPECT_EQ(game['w'].position(), at(6, 6));
}

Game after_a_shout(Field field) {
  field['b'].facing = west;
  field['b'].skills = {"shout"};
  Game game = field.start();
  await(game, 'b');
  game.cast('b', "shout", 'b');
  return game;
}

TEST_P(Shouting, CarriesSixCellsThroughWallsAndIsHeardByFoes) {
  Field field = stealthy("A.b.....cd");
  field.add_wall({4, 0}, {5, 0});
  const Game game = after_a_shout(field);
  EXPECT_EQ(belief(game, 'c', 'A'), Belief(may_have_seen, {0, 0}));
  EXPECT_EQ(game.record('d', 'A').awareness, unaware);
  EXPECT_EQ(belief(game, 'A', 'b'), Belief(may_have_heard, {2, 0}));
}

TEST_P(Shouting, TellsOfEveryFoeSeenAndOfNoneGlimpsed) {
  const Game game = after_a_shout(stealthy("AB.C.bc"));
  EXPECT_EQ(game.record('c', 'A').awareness, unaware);
  EXPECT_EQ(belief(game, 'c', 'B'), Belief(may_have_seen, {1, 0}));
  EXPECT_EQ(belief(game, 'c', 'C'), Belief(may_have_seen, {3, 0}));
}

TEST_P(Shouting, LeavesAnAllyWithAGlimpseOfItsOwnAlone) {
  Field field = stealthy("c....A..b");
  field['c'].facing = east;
  field['b'].facing = west;
  field.defs.skills["shout"].size = 8;
  field['b'].skills = {"shout"};
  Game game = field.start();
  game.move('A', {6, 0});
  await(game, 'b');
  game.cast('b', "shout", 'b');
  EXPECT_EQ(belief(game, 'c', 'A'), Belief(may_have_seen, {5, 0}));
}

TEST_P(Shouting, TurnsTheShouterToItsPointOfInterest) {
  Field field = stealthy("A.b..");
  field['b'].facing = west;
  field['b'].skills = {"shout"};
  Game game = field.start();
  await(game, 'b');
  game.move('b', {3, 0});
  game.cast('b', "shout", 'b');
  EXPECT_EQ(game['b'].status.facing, west);
}

}  // namespace
}  // namespace guandu::test

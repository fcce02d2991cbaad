#include "both_orders.hpp"
#include "shared/battle/outlook.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Emergencies);

Field with_emergencies(Field field) {
  field.scenario.rules.emergency_turns = true;
  return field;
}

// The letter of the unit whose emergency turn it is, or 0.
char spotted(const Game& game) { return game.state.flow.in_emergency() ? game.soloist() : '\0'; }

void look_west(Game& game) {
  await(game, 'b');
  game.wait('b', west);
}

// Where the unit stood each time that it noticed something.
std::vector<Belief> notices_on_the_way(const Game& game, char letter) {
  std::vector<Belief> notices;
  Cell cell;
  for (const battle::Cue& cue : battle::cues_for(game.step, battle::Vantage::enemy)) {
    if (const auto* walked = std::get_if<battle::Walked>(&cue)) cell = walked->path.back();
    const auto* noticed = std::get_if<battle::Noticed>(&cue);
    if (noticed != nullptr && noticed->unit == game.id(letter)) {
      notices.emplace_back(noticed->awareness, cell);
    }
  }
  return notices;
}

TEST_P(Emergencies, SpottedUnitGetsTheActionItSkippedBeforeTheGuardFires) {
  for (const bool fog : {false, true}) {
    Field field = with_emergencies(stealthy(".g......N"));
    field.scenario.rules.fog = fog;
    field.scenario.patrols = {{"beat", {{{1, 0}}, {{4, 0}}}}};
    field['g'].facing = east;
    field['g'].equipment[Slot::weapon] = "rifle";
    field['g'].conduct = {.patrol_id = "beat", .picker = {.pickers = {{"shoot"}}}};
    field['N'].base[Stat::hp] = 5;
    field['N'].skills = {"stone"};
    Game game = field.start();
    game.move('N', {7, 0});
    let_computer_lead(game, 'g');
    EXPECT_THAT(notices_on_the_way(game, 'g'),
                ElementsAre(Belief(may_have_seen, {2, 0}), Belief(seen, {3, 0})));
    EXPECT_EQ(game['g'].position(), at(3, 0));
    ASSERT_EQ(spotted(game), 'N');
    EXPECT_EQ(game.move('N', {8, 0}).rejection(), Rejection::already_moved);
    EXPECT_EQ(Game(game).cast('N', "stone", 'g').rejection(), allowed);
    game.wait('N');
    let_computer_lead(game, 'g');
    EXPECT_EQ(game.hp('N'), 3);
  }
}

TEST_P(Emergencies, UnitThatOnlyActedGetsOneMove) {
  Field field = with_emergencies(stealthy("..A..b"));
  field['A'].skills = {"snare"};
  Game game = field.start();
  game.cast_at('A', "snare", at(3, 0));
  look_west(game);
  ASSERT_EQ(spotted(game), 'A');
  EXPECT_EQ(game.cast_at('A', "snare", at(1, 0)).rejection(), Rejection::already_acted);
  game.move('A', {1, 0});
  EXPECT_EQ(game.move('A', {0, 0}).rejection(), Rejection::already_moved);
  EXPECT_EQ(game.undo('A').rejection(), Rejection::nothing_to_undo);
}

TEST_P(Emergencies, UnitThatMovedAndActedGetsNone) {
  Field field = with_emergencies(stealthy("A...b"));
  field['A'].skills = {"snare"};
  Game game = field.start();
  game.move('A', {1, 0});
  game.cast_at('A', "snare", at(0, 0));
  look_west(game);
  EXPECT_EQ(game.record('b', 'A').awareness, seen);
  EXPECT_EQ(spotted(game), 0);
}

TEST_P(Emergencies, UnitGetsBothBeforeItsFirstTurnAndEndsWithAWait) {
  Field field = with_emergencies(stealthy("A..b"));
  field.scenario.skirmish = true;
  Game game = field.start();
  game.wait('A', east);
  ASSERT_EQ(spotted(game), 'b');
  game.move('b', {1, 0});
  game.attack('b', 'A');
  EXPECT_EQ(game.hp('A'), 25);
  EXPECT_EQ(spotted(game), 'b');
  game.wait('b');
  EXPECT_EQ(spotted(game), 0);
}

TEST_P(Emergencies, GearIsChangedBeforeMovingAsInAnyTurn) {
  Field field = with_emergencies(stealthy(".A..b"));
  field.stock("rifle");
  Game game = field.start();
  look_west(game);
  EXPECT_EQ(Game(game).equip('A', Slot::weapon, "rifle").rejection(), allowed);
  game.move('A', {0, 0});
  EXPECT_EQ(game.equip('A', Slot::weapon, "rifle").rejection(), Rejection::already_moved);
}

TEST_P(Emergencies, CostNoCounterNoDecayAndNotTheNextTurn) {
  Field field = with_emergencies(stealthy("...A.b"));
  field['A'].facing = east;
  field['A'].skills = {"snare"};
  Game game = field.start();
  look_west(game);
  const int ready_at = game['A'].status.ready_at;
  game.move('A', {2, 0});
  game.cast_at('A', "snare", at(3, 0));
  game.wait('A');
  EXPECT_EQ(game['A'].status.ready_at, ready_at);
  EXPECT_EQ(game.record('A', 'b').level, 5);
  await(game, 'A');
  game.move('A', {0, 0});
  EXPECT_EQ(game.cast_at('A', "snare", at(1, 0)).rejection(), allowed);
}

TEST_P(Emergencies, ComeOnceAtMostBetweenTurns) {
  Game game = with_emergencies(stealthy("A.bcd")).start();
  look_west(game);
  game.wait('A');
  await(game, 'c');
  game.wait('c', west);
  EXPECT_EQ(game.record('c', 'A').awareness, seen);
  EXPECT_EQ(spotted(game), 0);
  idle(game, 'A');
  await(game, 'd');
  game.wait('d', west);
  EXPECT_EQ(spotted(game), 'A');
}

TEST_P(Emergencies, UnitsSpottedTogetherGoOneByOneWhileAllOthersWait) {
  Game game = with_emergencies(stealthy("AB.bc")).start();
  look_west(game);
  ASSERT_EQ(spotted(game), 'A');
  EXPECT_EQ(game.wait('B').rejection(), Rejection::not_its_turn);
  EXPECT_EQ(game.wait('c').rejection(), Rejection::not_your_phase);
  game.wait('A');
  ASSERT_EQ(spotted(game), 'B');
  game.wait('B');
  EXPECT_EQ(game.wait('c').rejection(), allowed);
}

TEST_P(Emergencies, DoNotNestAndAreNotInterrupted) {
  Field field = with_emergencies(stealthy("C.....b..A"));
  field.scenario.skirmish = true;
  Game game = field.start();
  await(game, 'A');
  game.wait('A', west);
  ASSERT_EQ(spotted(game), 'b');
  game.send(foe_seat, battle::Move{game.id('b'), {3, 0}, true});
  EXPECT_EQ(game['b'].position(), at(3, 0));
  EXPECT_EQ(game.record('b', 'C').awareness, seen);
  game.wait('b');
  EXPECT_EQ(spotted(game), 0);
}

TEST_P(Emergencies, InterruptedMoverKeepsItsUnspentMovementAndItsAction) {
  Field field = with_emergencies(stealthy("A....b"));
  field['b'].overrides.move = 4;
  Game game = field.start();
  await(game, 'b');
  game.move('b', {2, 0});
  EXPECT_EQ(game['b'].position(), at(4, 0));
  game.wait('A');
  game.move('b', {1, 0});
  game.attack('b', 'A');
  EXPECT_EQ(game.hp('A'), 25);
}

TEST_P(Emergencies, InterruptionWaitsForACellThatNoAllyStandsOn) {
  Game game = with_emergencies(stealthy("A...cb")).start();
  await(game, 'b');
  game.move('b', {2, 0});
  EXPECT_EQ(game['b'].position(), at(3, 0));
  EXPECT_EQ(spotted(game), 'A');
}

TEST_P(Emergencies, NoneComesOfTheOpeningLookOrOfAUnitsOwnTurn) {
  Field field = with_emergencies(stealthy("A.....b"));
  field['b'].facing = west;
  Game game = field.start();
  game.move('A', {3, 0});
  EXPECT_EQ(game['A'].position(), at(3, 0));
  EXPECT_EQ(spotted(game), 0);
  field['A'].position = at(3, 0);
  EXPECT_EQ(spotted(field.start()), 0);
}

TEST_P(Emergencies, NoneComesOfAGlimpseNorWithoutTheOptionNorToACampaignsFoe) {
  for (const Field& field : {with_emergencies(stealthy("A....b")), stealthy("A..b")}) {
    Game game = field.start();
    look_west(game);
    EXPECT_NE(game.record('b', 'A').awareness, unaware);
    EXPECT_EQ(spotted(game), 0);
  }
  Game game = with_emergencies(stealthy("A..b")).start();
  game.wait('A', east);
  EXPECT_EQ(spotted(game), 0);
}

TEST_P(Emergencies, PlayGoesOnWhenTheSpottedUnitEscapesOrFellsTheMover) {
  Field field = with_emergencies(stealthy("A....bc......D"));
  field.scenario.map.exits = {{0, 0}};
  field['b'].base[Stat::hp] = 5;
  Game fled = field.start();
  await(fled, 'b');
  fled.move('b', {2, 0});
  Game fought = fled;
  fled.escape('A');
  EXPECT_EQ(fled.move('b', {2, 0}).rejection(), allowed);
  fought.move('A', {3, 0});
  fought.attack('A', 'b');
  fought.wait('A');
  EXPECT_EQ(fought.wait('c').rejection(), allowed);
}

TEST_P(Emergencies, HiddenSpotterStaysHidden) {
  Game game = with_emergencies(foggy("A..b")).start();
  look_west(game);
  const battle::Outlook outlook = battle::outlook_of(game.view());
  EXPECT_TRUE(outlook.emergency);
  EXPECT_EQ(outlook.active, game.id('A'));
  EXPECT_EQ(game.view().alias_of(game.id('b')), 0U);
  EXPECT_THAT(game.cues<battle::Noticed>(), IsEmpty());
  EXPECT_THAT(game.cues<battle::Turned>(), IsEmpty());
}

}  // namespace
}  // namespace guandu::test

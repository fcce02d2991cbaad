// What a side knows, and what comes of walking into what it does not.
#include "both_orders.hpp"
#include "shared/battle/outlook.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Fog);
UNDER_BOTH_ORDERS(Bumps);

bool is_known(const Game& game, char letter) {
  return game.view().find_unit(game.id(letter)) != nullptr;
}

std::vector<battle::Cue> cues_of_the_player(const Game& game) {
  return battle::cues_for(game.step, battle::Vantage::player);
}

std::vector<battle::Record> records_as_shown(const Game& game, char letter) {
  return game.view().records_shown(game[letter].team(), game[letter].mind.records);
}

TEST_P(Fog, WithoutItOnlyInvisibleFoesAreHidden) {
  Field field = stealthy("AB.......cd");
  field['B'].invisible = field['d'].invisible = true;
  const Game game = field.start();
  EXPECT_TRUE(is_known(game, 'B'));
  EXPECT_TRUE(is_known(game, 'c'));
  EXPECT_FALSE(is_known(game, 'd'));
  EXPECT_FALSE(game.in_view('B', Team::enemy));
}

TEST_P(Fog, ShowsAlliesAndFoesInAConeOrCloseByWithOrWithoutStealth) {
  for (const bool stealth : {true, false}) {
    Field field = foggy("bcA....de....F");
    field.scenario.rules.stealth = stealth;
    field['A'].facing = east;
    const Game game = field.start();
    for (const char letter : {'c', 'd', 'F'}) EXPECT_TRUE(is_known(game, letter)) << letter;
    for (const char letter : {'b', 'e'}) EXPECT_FALSE(is_known(game, letter)) << letter;
    EXPECT_EQ(game.record('A', 'c').awareness, unaware);
    EXPECT_EQ(game['A'].mind.records.size(), stealth ? 1U : 0U);
  }
}

TEST_P(Fog, SenseOfWhatIsAroundStopsAtWallsAndMissesTheInvisible) {
  Field field = foggy("bc.Ade");
  field['A'].perception.around = 3;
  field['c'].invisible = true;
  field.add_wall({4, 0}, {5, 0});
  const Game game = field.start();
  EXPECT_TRUE(is_known(game, 'b'));
  EXPECT_FALSE(is_known(game, 'c'));
  EXPECT_TRUE(is_known(game, 'd'));
  EXPECT_FALSE(is_known(game, 'e'));
}

TEST_P(Fog, FoeThatCrouchesOnTheEdgeOfTheConeVanishes) {
  Field field = foggy("A....b");
  field['A'].facing = east;
  Game game = field.start();
  await(game, 'b');
  game.crouch('b');
  EXPECT_FALSE(is_known(game, 'b'));
  EXPECT_EQ(game.cues<battle::Vanished>().size(), 1U);
}

TEST_P(Fog, ClosesOverAFoeWhenItsWatcherTurnsAwayOrLeaves) {
  Field field = foggy("A..b.......C");
  field['A'].facing = east;
  field.scenario.map.exits = {{0, 0}};
  Game turned = field.start();
  ASSERT_TRUE(is_known(turned, 'b'));
  Game left = turned;
  turned.wait('A', west);
  EXPECT_FALSE(is_known(turned, 'b'));
  EXPECT_EQ(records_as_shown(turned, 'A').at(0).poi, at(3, 0));
  left.escape('A');
  EXPECT_FALSE(is_known(left, 'b'));
}

TEST_P(Fog, FoeThatCrossesOneVisibleCellIsShownOnThatCellOnly) {
  Game game = foggy(".A. %.% b..").start();
  await(game, 'b');
  game.move('b', {2, 2});
  const auto sightings = game.cues<battle::Sighted>();
  ASSERT_EQ(sightings.size(), 1U);
  EXPECT_EQ(sightings[0].status.position, at(1, 2));
  EXPECT_THAT(game.cues<battle::Walked>(), IsEmpty());
  EXPECT_EQ(game.cues<battle::Vanished>().size(), 1U);
  EXPECT_FALSE(is_known(game, 'b'));
  EXPECT_EQ(belief(game, 'A', 'b'), Belief(seen, {1, 2}));
}

TEST_P(Fog, WalkIsShownFromWhereItComesIntoView) {
  Field field = foggy("A......b");
  field['A'].facing = east;
  Game game = field.start();
  await(game, 'b');
  game.move('b', {4, 0});
  const auto walks = game.cues<battle::Walked>();
  ASSERT_EQ(walks.size(), 1U);
  EXPECT_THAT(walks[0].path, ElementsAre(at(5, 0), at(4, 0)));
}

TEST_P(Fog, HiddenFoesDeedsGiveNoCueAndNoNewOutlook) {
  Field field = foggy("A...b..c");
  field['b'].skills = {"snare"};
  field.scenario.ground_items = {{"bean", {4, 0}}};
  Game game = field.start();
  await(game, 'b');
  const battle::Outlook before = battle::outlook_of(game.view());
  EXPECT_EQ(before.acting, Team::enemy);
  EXPECT_EQ(before.active, UnitId::none);
  const UnitId foe = game.id('b');
  for (const battle::Order& order : std::vector<battle::Order>{
           battle::PickUp{foe, "bean"}, battle::Crouch{foe, true}, battle::Move{foe, {5, 0}},
           battle::UseSkill{foe, "snare", at(4, 0)}}) {
    game.send(foe_seat, order);
    EXPECT_THAT(cues_of_the_player(game), IsEmpty());
  }
  await(game, 'c');
  EXPECT_TRUE(battle::outlook_of(game.view()) == before);
}

TEST_P(Fog, HiddenFoeIsRefusedLikeOneThatDoesNotExist) {
  Field field = foggy("A.b");
  field['A'].class_id = "archer";
  field['A'].skills = {"stone"};
  Game game = field.start();
  for (const UnitId id : {game.id('b'), UnitId{99}}) {
    EXPECT_EQ(game.send(host_seat, battle::Attack{game.id('A'), id}).rejection(),
              Rejection::unknown_target);
    EXPECT_EQ(game.cast_at('A', "stone", id).rejection(), Rejection::unknown_target);
    EXPECT_EQ(game.send(host_seat, battle::Wait{id}).rejection(), Rejection::unknown_unit);
    EXPECT_EQ(battle::options_of(game.view(), host_seat, id).error(), Rejection::unknown_unit);
  }
  EXPECT_THAT(battle::danger_from(game.view(), Team::enemy), IsEmpty());
  EXPECT_EQ(way_to(game, 'A', {2, 0}).cost, 2);
}

TEST_P(Fog, AreaHitsAHiddenFoeWithoutTellingOfIt) {
  Field field = foggy("A.%b");
  field['A'].skills = {"bomb"};
  Game game = field.start();
  EXPECT_THAT(battle::forecast(game.view(), game.id('A'), at(3, 0), "bomb", {})->hits, IsEmpty());
  game.cast_at('A', "bomb", at(3, 0));
  EXPECT_EQ(game.hp('b'), 27);
  EXPECT_THAT(game.cues<battle::Affected>(), IsEmpty());
  EXPECT_EQ(game.career('A').exp, 0);

  field['b'].position = at(2, 0);
  game = field.start();
  game.cast_at('A', "bomb", at(3, 0));
  EXPECT_EQ(game.career('A').exp, 20);
}

TEST_P(Fog, ShotFromHidingShowsItsDamageAndNoiseButNotWhoFired) {
  Field field = foggy("A.....b");
  field['b'].skills = {"shoot"};
  Game game = field.start();
  await(game, 'b');
  game.cast_at('b', "shoot", west);
  const battle::Affected effect = game.cues<battle::Affected>().at(0);
  EXPECT_EQ(effect.unit, UnitId::none);
  EXPECT_EQ(effect.hp_change, -2);
  EXPECT_EQ(game.cues<battle::Noise>().at(0).cell, at(6, 0));
  const battle::Unleashed shot = game.cues<battle::Unleashed>().at(0);
  EXPECT_EQ(shot.unit, UnitId::none);
  EXPECT_THAT(shot.cells, UnorderedElementsAre(at(0, 0), at(1, 0)));
  EXPECT_THAT(records_as_shown(game, 'A'),
              ElementsAre(battle::Record{UnitId::none, may_have_seen, 5, {6, 0}}));
}

TEST_P(Fog, NoiseOutOfEarshotIsNotPassedOn) {
  Field field = foggy("A..........b");
  field['b'].skills = {"stone"};
  Game game = field.start();
  await(game, 'b');
  game.cast_at('b', "stone", at(7, 0));
  EXPECT_THAT(cues_of_the_player(game), IsEmpty());
}

TEST_P(Fog, FoeInViewShowsTheStateAndPointOfItsRecordsButNotTheirLevel) {
  Field field = foggy("A..b");
  field['A'].facing = east;
  field['b'].facing = west;
  const Game game = field.start();
  EXPECT_THAT(records_as_shown(game, 'b'),
              ElementsAre(battle::Record{game.id('A'), seen, 0, {0, 0}}));
}

TEST_P(Fog, FoeInViewDoesNotShowHowFarItHasCome) {
  Field field = foggy("A......b");
  field.scenario.skirmish = true;
  field['A'].facing = east;
  Game near = field.start();
  field['b'].position = at(6, 0);
  Game nearer = field.start();
  for (Game* game : {&near, &nearer}) {
    await(*game, 'b');
    game->send(foe_seat, battle::Move{game->id('b'), {4, 0}, true});
  }
  EXPECT_EQ(near['b'].position(), at(5, 0));
  EXPECT_TRUE(near.view().status_shown(Team::enemy, near['b'].status) ==
              nearer.view().status_shown(Team::enemy, nearer['b'].status));
}

TEST_P(Fog, GroundItemsAreAsLastSeen) {
  Field field = foggy("A..b...");
  field.scenario.ground_items = {{"bean", {3, 0}}, {"wine", {6, 0}}};
  field['A'].facing = east;
  Game game = field.start();
  const battle::Pile beans{{3, 0}, {"bean"}};
  EXPECT_THAT(game.view().piles(), ElementsAre(beans));
  game.wait('A', west);
  await(game, 'b');
  game.pick_up('b', "bean");
  EXPECT_THAT(game.view().piles(), ElementsAre(beans));
  await(game, 'A');
  game.move('A', {1, 0});
  EXPECT_THAT(game.view().piles(), ElementsAre(battle::Pile{{6, 0}, {"wine"}}));
}

TEST_P(Fog, DuringDeploymentShowsOnlyAFoeOnOnesFormation) {
  Field field = foggy("Ab.....c");
  field['A'].facing = east;
  field.scenario.formation = {{0, 0}, {7, 0}};
  Game game = field.open();
  EXPECT_FALSE(is_known(game, 'b'));
  EXPECT_TRUE(is_known(game, 'c'));
  game.end_phase();
  EXPECT_TRUE(is_known(game, 'b'));
  EXPECT_FALSE(is_known(game, 'c'));
}

TEST_P(Fog, ArrivalOutOfSightIsNotAnnounced) {
  Field field = foggy("A......b.");
  field.on(on_entering({1, 0}), SpawnAction{{soldier('c', {8, 0}), soldier('d', {3, 0})}});
  Game game = field.start();
  game.move('A', {1, 0});
  EXPECT_THAT(game.cues<battle::Arrived>(),
              ElementsAre(testing::Field(&battle::Arrived::unit, game.id('d'))));
  EXPECT_EQ(game.view().alias_of(game.id('d')), 2U);
}

TEST_P(Bumps, InvisibleFoeStopsAMoveShortAndBothAreSeen) {
  for (Field field : {stealthy("A..b."), foggy("A..b.")}) {
    field['A'].base[Stat::hp] = 5;
    field['A'].overrides.move = 4;
    field['b'].invisible = true;
    Game game = field.start();
    game.move('A', {4, 0});
    EXPECT_EQ(game['A'].position(), at(2, 0));
    EXPECT_EQ(game.hp('A'), 5);
    EXPECT_EQ(belief(game, 'A', 'b'), Belief(seen, {3, 0}));
    EXPECT_EQ(belief(game, 'b', 'A'), Belief(seen, {2, 0}));
    EXPECT_EQ(game.cues<battle::Bumped>().at(0).at, at(3, 0));
    EXPECT_EQ(game.attack('A', 'b').rejection(), allowed);
  }
}

TEST_P(Bumps, SpendTheMoveAndEndOnTheLastCellThatIsFree) {
  Field field = stealthy("ABc..d");
  field['c'].invisible = true;
  Game game = field.start();
  game.move('A', {2, 0});
  EXPECT_EQ(game['A'].position(), at(0, 0));
  EXPECT_EQ(game.record('c', 'A').awareness, seen);
  if (has_counters()) {
    EXPECT_EQ(game.ctr('A'), 3);
  } else {
    EXPECT_EQ(game.move('A', {1, 0}).rejection(), Rejection::already_moved);
  }
}

TEST_P(Bumps, FoeInTheFogStopsAMoveAndWithoutStealthLeavesNoRecord) {
  Field field = foggy("A.b.");
  field.scenario.rules.stealth = false;
  Game game = field.start();
  game.move('A', {3, 0});
  EXPECT_EQ(game['A'].position(), at(1, 0));
  EXPECT_TRUE(is_known(game, 'b'));
  EXPECT_THAT(game['A'].mind.records, IsEmpty());
}

TEST_P(Bumps, InvisibleFoeIsLostAgainWithItsNextStep) {
  Field field = stealthy("A.b..");
  field['b'].invisible = true;
  Game game = field.start();
  game.move('A', {3, 0});
  await(game, 'b');
  game.move('b', {4, 0});
  EXPECT_FALSE(is_known(game, 'b'));
  EXPECT_THAT(game.cues<battle::Walked>(), IsEmpty());
  EXPECT_EQ(belief(game, 'A', 'b'), Belief(seen, {2, 0}));
}

}  // namespace
}  // namespace guandu::test

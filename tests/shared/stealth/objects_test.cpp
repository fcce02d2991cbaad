// Traps, ground items, equipment, spawns and exits.
#include "both_orders.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Traps);
UNDER_BOTH_ORDERS(GroundItems);
UNDER_BOTH_ORDERS(Spawns);
UNDER_BOTH_ORDERS(Escaping);

TEST_P(Traps, StopAndHurtTheNextUnitOfEitherTeamAndAreThenGone) {
  for (const Team owner : both_teams) {
    Field field = plain("A.....b");
    field['A'].base[Stat::hp] = 5;
    field['A'].overrides.move = 4;
    field.scenario.traps = {{"snare", owner, {1, 0}}};
    Game game = field.start();
    game.move('A', {4, 0});
    EXPECT_EQ(game['A'].position(), at(1, 0));
    EXPECT_EQ(game.hp('A'), 3);
    EXPECT_EQ(game['A'].status.stride, 0);
    EXPECT_THAT(game.state.objects.traps, IsEmpty());
    EXPECT_EQ(game.cues<battle::TrapSprung>().size(), 1U);
  }
}

TEST_P(Traps, AreArmedInRangeInSilenceAndKnownOnlyToTheirOwner) {
  Field field = stealthy("A..b");
  field['A'].skills = {"mine"};
  Game game = field.start();
  EXPECT_EQ(game.cast_at('A', "mine", at(2, 0)).rejection(), Rejection::out_of_range);
  game.cast_at('A', "mine", at(1, 0));
  EXPECT_EQ(game['A'].status.facing, south);
  EXPECT_THAT(game['b'].mind.records, IsEmpty());
  EXPECT_THAT(battle::cues_for(game.step, battle::Vantage::enemy), IsEmpty());
  EXPECT_EQ(game.view().traps().size(), 1U);
  EXPECT_THAT(game.view(Team::enemy).traps(), IsEmpty());
  EXPECT_THAT(battle::View(game.state, std::nullopt).traps(), IsEmpty());
}

TEST_P(Traps, CellHoldsOneOfEachTeamAndBothSpring) {
  Field field = plain("A..b");
  field['A'].skills = {"snare"};
  field.scenario.traps = {{"snare", Team::enemy, {1, 0}}};
  Game game = field.start();
  game.cast_at('A', "snare", at(1, 0));
  game.skip_to('A');
  EXPECT_EQ(game.cast_at('A', "snare", at(1, 0)).rejection(), Rejection::already_armed);
  game.move('A', {1, 0});
  EXPECT_EQ(game.hp('A'), 26);
}

TEST_P(Traps, BlastAndNoiseReachBothTeamsAndNobodyTurnsRound) {
  Field field = stealthy("A..bc......d ..B.........");
  field.scenario.traps = {{"mine", Team::enemy, {2, 0}}};
  field['A'].perception.sight = 0;
  Game game = field.start();
  game.move('A', {2, 0});
  for (const char letter : {'A', 'B', 'b'}) EXPECT_EQ(game.hp(letter), 26) << letter;
  EXPECT_EQ(game.hp('c'), 30);
  EXPECT_EQ(game['b'].status.facing, south);
  EXPECT_EQ(belief(game, 'b', 'A'), Belief(may_have_heard, {2, 0}));
  EXPECT_THAT(game['d'].mind.records, IsEmpty());
  EXPECT_THAT(game['B'].mind.records, ElementsAre(testing::Field(&battle::Record::poi, at(2, 0))));
}

TEST_P(Traps, CanFellTheMover) {
  Field field = stealthy("A...b");
  field['A'].base[Stat::hp] = 2;
  field.scenario.traps = {{"mine", Team::enemy, {1, 0}}, {"mine", Team::player, {1, 0}}};
  Game game = field.start();
  game.move('A', {3, 0});
  EXPECT_EQ(game.winner(), Team::enemy);
  EXPECT_THAT(game['b'].mind.records, IsEmpty());
}

TEST_P(Traps, UnderAnAllyAreNotSprungInPassing) {
  Field field = plain("AB..c");
  field.scenario.traps = {{"snare", Team::enemy, {1, 0}}};
  Game game = field.start();
  game.move('A', {3, 0});
  EXPECT_EQ(game['A'].position(), at(3, 0));
  EXPECT_EQ(game.state.objects.traps.size(), 1U);
}

TEST_P(Traps, PathGoesRoundOnesOwnButNotRoundTheFoes) {
  for (const auto& [owner, hp] : {std::pair{Team::player, 30}, {Team::enemy, 28}}) {
    Field field = plain("A...b .....");
    field['A'].overrides.move = 4;
    field.scenario.traps = {{"snare", owner, {1, 0}}};
    Game game = field.start();
    game.move('A', {2, 0});
    EXPECT_EQ(game.hp('A'), hp);
  }
}

TEST_P(GroundItems, PassOneAtATimeBetweenTheCellAndTheTeamsInventory) {
  Field field = plain("A..b");
  field.scenario.ground_items = {{"bean", {0, 0}, 2}, {"sword", {0, 0}}, {"wine", {1, 0}}};
  Game game = field.start();
  EXPECT_EQ(game.pick_up('A', "wine").rejection(), Rejection::nothing_there);
  EXPECT_EQ(game.drop('A', "bean").rejection(), Rejection::item_not_held);
  game.pick_up('A', "bean");
  EXPECT_EQ(game.inventory().consumables.at("bean"), 1);
  game.pick_up('A', "bean");
  EXPECT_EQ(game.pick_up('A', "bean").rejection(), Rejection::nothing_there);
  game.pick_up('A', "sword");
  game.move('A', {1, 0});
  game.drop('A', "bean");
  game.drop('A', "sword");
  EXPECT_EQ(game.inventory().consumables.at("bean"), 1);
  EXPECT_THAT(game.inventory().gear, IsEmpty());
  EXPECT_THAT(game.view(Team::enemy).piles(),
              UnorderedElementsAre(battle::Pile{{1, 0}, {"bean"}}, battle::Pile{{1, 0}, {"sword"}},
                                   battle::Pile{{1, 0}, {"wine"}}));
}

TEST_P(GroundItems, GoToTheTeamThatPicksThemUpWithTheirWear) {
  Field field = plain(".A.b");
  store(field.setup.inventory, {"glass_sword", 2, 1});
  Game game = field.start();
  game.drop('A', "glass_sword");
  game.move('A', {0, 0});
  await(game, 'b');
  game.move('b', {1, 0});
  game.pick_up('b', "glass_sword");
  EXPECT_EQ(game.view(Team::enemy).inventory().gear.at(0).gear, (Gear{"glass_sword", 2, 1}));
  EXPECT_THAT(game.inventory().gear, IsEmpty());
}

TEST_P(GroundItems, RifleGrantsItsShotOnlyWhileEquipped) {
  Field field = plain("A.....b");
  field.scenario.ground_items = {{"rifle", {0, 0}}};
  Game game = field.start();
  game.pick_up('A', "rifle");
  EXPECT_EQ(game.cast_at('A', "shoot", east).rejection(), Rejection::unknown_skill);
  game.equip('A', Slot::weapon, "rifle");
  game.cast_at('A', "shoot", east);
  EXPECT_EQ(game.hp('b'), 28);
  game.skip_to('A');
  game.equip('A', Slot::weapon, "");
  EXPECT_EQ(game.cast_at('A', "shoot", east).rejection(), Rejection::unknown_skill);
}

TEST_P(Spawns, UnitWithoutAPositionTakesItsTeamsFirstFreeCell) {
  Field field = plain("ABCd.~...");
  field.scenario.map.spawns = {{{{2, 0}, {5, 0}, {6, 0}, {4, 0}}, {{8, 0}, {7, 0}}}};
  field['A'].position = field['B'].position = field['d'].position = std::nullopt;
  Deployment late = soldier('e', {});
  late.position.reset();
  Deployment too_late = late;
  too_late.unit_id = "f";
  field.on(at_turn(1), SpawnAction{{late, too_late}});
  const Game game = field.start();
  EXPECT_EQ(game['A'].position(), at(6, 0));
  EXPECT_EQ(game['B'].position(), at(4, 0));
  EXPECT_EQ(game['d'].position(), at(8, 0));
  EXPECT_EQ(game['e'].position(), at(7, 0));
  EXPECT_EQ(game.id('f'), UnitId::none);
}

TEST_P(Spawns, EventDoesNotBringASecondUnitForOneCareer) {
  for (const bool persistent : {true, false}) {
    Field field = plain("A..b");
    field['A'].officer_id = "ren";
    Deployment twin = soldier('T', {1, 0});
    twin.officer_id = "ren";
    twin.persist_progression = persistent;
    field.on(at_turn(1), SpawnAction{{twin}});
    EXPECT_EQ(field.start().id('T') == UnitId::none, persistent);
  }
}

Field with_a_way_out(Field field, bool survivors) {
  field.scenario.map.exits = {{0, 0}};
  field.scenario.victory = {.kind = ConditionKind::all_units_escaped,
                            .units = {.team = Team::player},
                            .survivors = survivors};
  return field;
}

void flee(Game& game, char letter) {
  await(game, letter);
  game.move(letter, {0, 0});
  game.escape(letter);
}

TEST_P(Escaping, IsChosenOnAnExitAndWinsWhenEveryControllableUnitIsOut) {
  Field field = with_a_way_out(plain(".ABC.d"), false);
  field['C'].controllable = false;
  field.scenario.defeat = {ConditionKind::any_unit_defeated, {.unit_ids = {"A"}}};
  Game game = field.start();
  EXPECT_EQ(game.escape('A').rejection(), Rejection::not_an_exit);
  game.move('A', {0, 0});
  EXPECT_TRUE(game['A'].fielded());
  game.escape('A');
  EXPECT_EQ(game['A'].status.standing, battle::Standing::escaped);
  EXPECT_EQ(game.winner(), std::nullopt);
  flee(game, 'B');
  EXPECT_EQ(game.winner(), Team::player);
}

TEST_P(Escaping, AfterALossWinsOnlyIfSurvivorsSuffice) {
  for (const bool survivors : {true, false}) {
    Game game = with_a_way_out(plain(".ABc"), survivors).start();
    game.status('B').hp = 1;
    flee(game, 'A');
    await(game, 'B');
    game.attack('B', 'c');
    EXPECT_EQ(game.winner(), survivors ? Team::player : Team::enemy);
  }
}

TEST_P(Escaping, NeedsAtLeastOneSurvivor) {
  Game game = with_a_way_out(plain(".Ab"), true).start();
  game.status('A').hp = 1;
  game.attack('A', 'b');
  EXPECT_EQ(game.winner(), Team::enemy);
}

TEST_P(Escaping, SideThatFleesWithoutWinningLoses) {
  Field field = plain("b.A");
  field.scenario.map.exits = {{0, 0}, {2, 0}};
  for (const auto& [letter, winner] : {std::pair{'A', Team::enemy}, {'b', Team::player}}) {
    Game game = field.start();
    await(game, letter);
    game.escape(letter);
    EXPECT_EQ(game.winner(), winner);
  }
}

TEST_P(Escaping, FoeThatGotAwayIsNotDefeated) {
  Field field = plain(".b.Ac");
  field.scenario.map.exits = {{0, 0}};
  field.scenario.victory.units.unit_ids = {"b"};
  Game game = field.start();
  flee(game, 'b');
  EXPECT_EQ(game.winner(), std::nullopt);
}

}  // namespace
}  // namespace guandu::test

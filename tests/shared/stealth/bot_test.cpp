#include "both_orders.hpp"
#include "shared/ai/simulate.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(TheBot);

// The game's step then holds the cues of the whole battle.
Game self_played(const Field& field, int seed = 0) {
  Game game = field.open(seed);
  ai::play_out(game.state, [&](const battle::Command&, const battle::Step& step) {
    game.step.cues.insert(game.step.cues.end(), step.cues.begin(), step.cues.end());
  });
  return game;
}

Field bound_for(Field field, Cell exit) {
  field.scenario.map.exits = {exit};
  field.scenario.victory = {.kind = ConditionKind::all_units_escaped,
                            .units = {.team = Team::player}};
  return field;
}

Condition reaching(const char* unit_id, Cell cell) {
  return {.kind = ConditionKind::unit_reaches_tile, .units = {.unit_ids = {unit_id}}, .cell = cell};
}

TEST_P(TheBot, TakesEveryUnitOutByTheExit) {
  const char* board = "AB...... ........ ......#c";
  for (Field field : {plain(board), stealthy(board), foggy(board)}) {
    for (int y = 0; y < 2; ++y) field.add_wall({3, y}, {4, y});
    field['c'].overrides.move = 0;
    const Game game = self_played(bound_for(field, {7, 0}));
    EXPECT_EQ(game.winner(), Team::player);
    EXPECT_LE(game.state.flow.turn, 8);
  }
}

TEST_P(TheBot, GoesRoundAGuardsCone) {
  for (const int sight : {1, 2, 3, 5}) {
    Field field = stealthy(arena(17, 8, {{'A', at(0, 1, east)}, {'b', at(8, 0, south)}}));
    field['b'].perception.sight = sight;
    const Game game = self_played(bound_for(field, {16, 1}));
    EXPECT_EQ(game.winner(), Team::player) << "sight " << sight;
    EXPECT_EQ(
        std::ranges::count(game.cues<battle::Noticed>(), game.id('b'), &battle::Noticed::unit), 0)
        << "sight " << sight;
  }
}

TEST_P(TheBot, CrossesAConeWhenThereIsNoWayRound) {
  Field field = stealthy("####b#### A........");
  field['b'].overrides.move = 0;
  EXPECT_EQ(self_played(bound_for(field, {8, 1})).winner(), Team::player);
}

TEST_P(TheBot, InTheEndFightsAGuardWhoStandsOnTheOnlyExit) {
  Field field = stealthy("A....b");
  field['A'].base[Stat::attack] = 40;
  EXPECT_EQ(self_played(bound_for(field, {5, 0})).winner(), Team::player);
}

TEST_P(TheBot, ScoutsTheFogUntilItHasFoundEveryFoe) {
  for (int seed = 0; seed < seed_count(4); ++seed) {
    Field field = foggy(
        arena(12, 9, {{'A', at(0, 0, north)}, {'b', at(11, 0, north)}, {'c', at(6, 8, south)}}));
    field.scenario.rules.stealth = seed % 2 == 0;
    field.scenario.rules.no_random = seed % 4 < 2;
    for (int y = 0; y < 7; ++y) field.add_wall({7, y}, {8, y});
    field['A'].base[Stat::attack] = 40;
    field['b'].overrides.move = field['c'].overrides.move = 0;
    EXPECT_EQ(self_played(field, seed).winner(), Team::player) << "seed " << seed;
  }
}

TEST_P(TheBot, ComesAsNearAsItCanToAFoeOutOfReach) {
  Game game = plain("A....~~b .....~~.").start();
  for (int turn = 0; turn < 3; ++turn) let_computer_lead(game, 'A');
  EXPECT_EQ(game['A'].position(), at(4, 0));
}

TEST_P(TheBot, GoesToTheCellThatBringsItsQuarry) {
  Field field = plain("b#A.........");
  field['A'].base[Stat::attack] = 40;
  field.on(on_entering({9, 0}, {.team = Team::player}), SpawnAction{{soldier('q', {11, 0})}});
  field.scenario.victory = {ConditionKind::any_unit_defeated, {.unit_ids = {"q"}}};
  EXPECT_EQ(self_played(field).winner(), Team::player);
}

TEST_P(TheBot, SpringsAnAwaitedEventBeforeItMakesForItsDestination) {
  Field field = plain("b#..A.......");
  field.on(on_entering({11, 0}), LogAction{"The gate is open."});
  field.scenario.victory = reaching("A", {2, 0});
  field.scenario.victory.after_event = "event";
  EXPECT_EQ(self_played(field).winner(), Team::player);
}

TEST_P(TheBot, SpringsAnAwaitedEventBeforeItsLastUnitEscapes) {
  Field field = bound_for(stealthy("b#..AC......"), {2, 0});
  field.on(on_entering({11, 0}), LogAction{"The gate is open."});
  field.scenario.victory.after_event = "event";
  EXPECT_EQ(self_played(field).winner(), Team::player);
}

TEST_P(TheBot, StepsOffATriggerCellToEnterIt) {
  Field field = plain("b#.A.");
  field.on(on_entering({3, 0}), LogAction{"Here it is."});
  field.scenario.victory = reaching("A", {3, 0});
  field.scenario.victory.after_event = "event";
  EXPECT_EQ(self_played(field).winner(), Team::player);
}

TEST_P(TheBot, CallsUpTheRunnerThatItsVictoryNames) {
  Field field = plain("b#ABR....");
  field.scenario.roster = {.max_units = 2, .required_units = {"A"}};
  field.scenario.victory = reaching("R", {8, 0});
  ASSERT_FALSE(field.open()['R'].fielded());
  const Game game = self_played(field);
  EXPECT_EQ(game.winner(), Team::player);
  EXPECT_FALSE(game['B'].fielded());
}

}  // namespace
}  // namespace guandu::test

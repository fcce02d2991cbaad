// What is not told after the two sides have met.
#include <gmock/gmock.h>

#include "shared/ai/simulate.hpp"
#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

using battle::Awareness;

TEST(Discretion, TheNoiseOfACounterDoesNotPointAtAHiddenAttacker) {
  Field field("A.b");
  field.scenario.rules = {.fog = true, .no_random = true};
  field.defs.items["bow"].noise = 3;
  for (const char letter : {'A', 'b'}) field[letter].equipment[Slot::weapon] = "bow";
  field['b'].invisible = true;
  field['b'].facing = Facing::west;
  Game game = field.start();
  game.end_phase();
  game.attack('b', 'A');
  ASSERT_EQ(game.cues<battle::Struck>().size(), 2U);
  EXPECT_THAT(game.cues<battle::Noise>(),
              testing::AllOf(testing::SizeIs(2),
                             testing::Each(testing::Field(&battle::Noise::cell, Cell{0, 0}))));
}

TEST(Discretion, TheRecordOfAFoeThatFallsUnseenFadesAsIfItLived) {
  Field field("A......b..c");
  field.scenario.rules = {.stealth = true, .fog = true};
  field.scenario.traps = {{"snare", Team::enemy, {8, 0}}};
  field['b'].skills = {"stone"};
  Game game = field.start();
  game.end_phase();
  game.cast_at('b', "stone", Cell{5, 0});
  game.skip_to('b');
  game.skip_to('b');
  game.status('b').hp = 1;
  game.move('b', {8, 0});
  ASSERT_FALSE(game['b'].fielded());
  EXPECT_EQ(game.record('A', 'b').awareness, Awareness::may_have_heard);
  for (int turn = 0; turn < 10; ++turn) game.end_phase();
  EXPECT_EQ(game.record('A', 'b').awareness, Awareness::unaware);
}

TEST(Discretion, TheBlameForATrapsNoiseDoesNotFallOnAHiddenFoe) {
  Field field("A....bc");
  field.scenario.rules.stealth = true;
  field['b'].invisible = true;
  field.scenario.traps = {{"mine", Team::enemy, {1, 0}}};
  field['A'].perception.sight = 0;
  Game game = field.start();
  game.move('A', {1, 0});
  EXPECT_EQ(game.record('A', 'b').awareness, Awareness::unaware);
  EXPECT_EQ(game.record('A', 'c').awareness, Awareness::may_have_heard);
}

Field getaway(const char* board, std::vector<Cell> exits, int turn_limit) {
  Field field(board);
  field.scenario.map.exits = std::move(exits);
  field.scenario.victory = {.kind = ConditionKind::all_units_escaped,
                            .units = {.team = Team::player}};
  field.scenario.defeat = {.kind = ConditionKind::turn_limit, .turn = turn_limit};
  return field;
}

std::optional<Team> winner_between_bots(const Field& field) {
  Game game = field.open();
  ai::play_out(game.state);
  return game.winner();
}

TEST(Getaway, TheBotPassesOverAnExitThatSomebodyWillNeverLeave) {
  for (const bool fog : {false, true}) {
    for (const Team holder : both_teams) {
      Field field = getaway("b...A........", {{0, 0}, {12, 0}}, 12);
      field.scenario.rules.fog = fog;
      field['b'].team = holder;
      field['b'].controllable = false;
      EXPECT_EQ(winner_between_bots(field), Team::player) << fog;
    }
  }
}

TEST(Getaway, TheBotRisksBeingSeenRatherThanRunOutOfTurns) {
  Field field = getaway("A........ #######.# ######b..", {{8, 2}}, 10);
  field.scenario.rules.stealth = true;
  field['b'].facing = Facing::east;
  field['b'].overrides.move = 0;
  EXPECT_EQ(winner_between_bots(field), Team::player);
}

}  // namespace
}  // namespace guandu::test

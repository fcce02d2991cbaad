#include <gmock/gmock.h>

#include "tests/shared/fixtures/computer.hpp"

namespace guandu::test {
namespace {

using ai::Level;

class AtEveryLevel : public testing::TestWithParam<Level> {
 protected:
  static Game after_turns(Game game, int turns) {
    for (int turn = 0; turn < turns && !game.winner(); ++turn) {
      game = after_enemy_phase(std::move(game), GetParam());
    }
    return game;
  }
};

INSTANTIATE_TEST_SUITE_P(Stance, AtEveryLevel,
                         testing::Values(Level::easy, Level::normal, Level::hard),
                         [](const auto& level) { return std::string(ai::name_of(level.param)); });

TEST_P(AtEveryLevel, AUnitThatHoldsNeverMovesButStrikesWhatIsInRange) {
  Field field = without_misses("A.b..Cd");
  field['b'].standing_order.stance = field['d'].standing_order.stance = Stance::hold;
  field['d'].base[Stat::attack] = 15;
  const Game game = after_turns(field.start(), 1);
  EXPECT_EQ(game['b'].position(), (Cell{2, 0}));
  EXPECT_EQ(std::tuple(game.hp('A'), game.hp('C')), std::tuple(30, 20));
}

TEST_P(AtEveryLevel, AGuardWaitsStrikesWithinItsRadiusAndGoesBack) {
  Field field = without_misses("...A....b");
  field['A'].overrides.move = 9;
  field['b'].standing_order = {.stance = Stance::guard, .radius = 2};
  field['b'].base[Stat::attack] = 15;
  Game game = after_turns(field.start(), 2);
  EXPECT_EQ(game['b'].position(), (Cell{8, 0}));

  game.move('A', {4, 0});
  game = after_turns(game, 1);
  EXPECT_EQ(std::tuple(game['b'].position(), game.hp('A')), std::tuple(Cell{8, 0}, 30));

  game.move('A', {5, 0});
  game = after_turns(game, 1);
  EXPECT_EQ(std::tuple(game['b'].position(), game.hp('A')), std::tuple(Cell{6, 0}, 20));

  game.move('A', {0, 0});
  EXPECT_EQ(after_turns(game, 1)['b'].position(), (Cell{8, 0}));
}

TEST_P(AtEveryLevel, AUnitThatChargesAttacksThoughItCostsItsLife) {
  Field field = without_misses("A...b");
  field['A'].base[Stat::attack] = 99;
  field['b'].standing_order.stance = Stance::charge;
  EXPECT_EQ(after_turns(field.start(), 1).winner(), Team::player);
}

TEST_P(AtEveryLevel, AUnitThatFleesKeepsAwayAndFightsOnlyWhenCornered) {
  Field field = without_misses("Ab...");
  field['b'].standing_order.stance = Stance::flee;
  field['b'].base[Stat::attack] = 15;
  Game game = after_turns(field.start(), 1);
  EXPECT_EQ(std::tuple(game['b'].position(), game.hp('A')), std::tuple(Cell{4, 0}, 30));
  game.move('A', {3, 0});
  EXPECT_EQ(after_turns(game, 1).hp('A'), 20);
}

TEST_P(AtEveryLevel, AUnitThatFleesLeavesByAnExit) {
  Field field("A.b.....#c");
  field.scenario.map.exits = {{7, 0}};
  field['b'].standing_order.stance = Stance::flee;
  EXPECT_EQ(after_turns(field.start(), 2)['b'].status.standing, battle::Standing::escaped);
}

TEST_P(AtEveryLevel, AllWhoFleeMakeForTheCellThatAConditionNamesForThem) {
  Field field("A#.b...c.........");
  field.scenario.defeat = {ConditionKind::unit_reaches_tile, {.unit_ids = {"b", "c"}}, 0, {16, 0}};
  field['b'].standing_order.stance = field['c'].standing_order.stance = Stance::flee;
  const Game game = after_turns(field.start(), 2);
  EXPECT_EQ(std::tuple(game['b'].position().x, game['c'].position().x), std::tuple(9, 13));
}

TEST_P(AtEveryLevel, ARunnerPassesAnExitAndIsNeverOneWhoHolds) {
  Field field("A#b......c.");
  field.scenario.map.exits = {{5, 0}};
  field.scenario.defeat = {ConditionKind::unit_reaches_tile, {.unit_ids = {"b", "c"}}, 0, {10, 0}};
  field['c'].standing_order.stance = Stance::hold;
  for (const Stance stance : {Stance::flee, Stance::charge}) {
    field['b'].standing_order.stance = stance;
    EXPECT_EQ(after_turns(field.start(), 3).winner(), Team::enemy);
  }
}

TEST_P(AtEveryLevel, TheLatestOrderThatAnEventGaveCounts) {
  Field field("A..............b");
  field['b'].standing_order.stance = Stance::hold;
  const UnitFilter foes{.team = Team::enemy};
  field.on(at_turn(3), StanceAction{foes, {.stance = Stance::guard, .post = Cell{14, 0}}});
  field.on(at_turn(2), StanceAction{foes, {Stance::charge}});
  EXPECT_EQ(after_turns(field.start(), 1)['b'].position(), (Cell{15, 0}));
  EXPECT_LT(after_turns(field.start(), 2)['b'].position().x, 14);
  EXPECT_EQ(after_turns(field.start(), 3)['b'].position(), (Cell{14, 0}));
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include "shared/ai/simulate.hpp"
#include "tests/shared/fixtures/computer.hpp"
#include "tests/shared/fixtures/generator.hpp"

namespace guandu::test {
namespace {

using ai::Level;

TEST(Hard, ShootsFirstSoThatTheBlowFromCloseUpDrawsNoCounter) {
  Field field = without_misses("bA.c");
  field['c'].class_id = "archer";
  field['A'].base[Stat::hp] = 10;
  const Game hard = after_enemy_phase(field.start(), Level::hard);
  EXPECT_EQ(std::tuple(hard.hp('A'), hard.hp('b')), std::tuple(0, 30));
  EXPECT_LT(after_enemy_phase(field.start(), Level::normal).hp('b'), 30);
}

TEST(Hard, LeavesTheEasyDefeatToTheUnitThatCanDoNothingElse) {
  Field field = without_misses("...c ...A ...b ...D");
  field['b'].overrides.move = field['c'].overrides.move = 0;
  field['b'].base[Stat::attack] = 20;
  std::swap(field['b'], field['c']);
  Game game = field.start();
  game.status('A').hp = 5;
  game.status('D').hp = 15;
  EXPECT_EQ(after_enemy_phase(game, Level::hard).winner(), Team::enemy);
}

TEST(Hard, SendsThreeAgainstTheOneFoeThatTheyCanDefeat) {
  Field field = without_misses("..... A...D .bce. .....");
  Game game = field.start();
  game.status('D').hp = 15;
  game = after_enemy_phase(game, Level::hard);
  EXPECT_EQ(std::tuple(game.hp('A'), game.hp('D')), std::tuple(30, 0));
}

TEST(Hard, WaitsOutOfReachForTheFirstBlowButNotForEver) {
  Field field = without_misses("A......b");
  field['A'].base[Stat::attack] = field['b'].base[Stat::attack] = 18;
  Game game = after_enemy_phase(field.start(), Level::hard);
  EXPECT_EQ(game['b'].position(), (Cell{5, 0}));
  for (int turn = 0; turn < 4; ++turn) game = after_enemy_phase(game, Level::hard);
  EXPECT_LT(game.hp('A'), 30);
}

TEST(Hard, StrikesFromCover) {
  const Game game = after_enemy_phase(without_misses("A.. ^b.").start(), Level::hard);
  EXPECT_EQ(game['b'].position(), (Cell{0, 1}));
}

TEST(Hard, AimsABlastBetweenTwoFoes) {
  Field field = without_misses("A.C... ...... .b....");
  field.defs.skills["burst"] = {
      .mp_cost = 4, .range = {2, 2}, .power = 8, .shape = Shape::radius, .size = 1};
  field['b'].skills = {"burst"};
  field['b'].base[Stat::mp] = 10;
  const Game game = after_enemy_phase(field.start(), Level::hard);
  EXPECT_EQ(std::tuple(game.hp('A'), game.hp('C')), std::tuple(19, 19));
}

TEST(Levels, EachBeatsTheOneBelowMostOfTheTime) {
  Field field = without_misses(
      ".A.....^......h. .B......^.....i. C.D...........jk .E.....^......l. .F......^.....m.");
  for (const char letter : {'C', 'k'}) field[letter].class_id = "mage";
  for (const char letter : {'B', 'E', 'i', 'l'}) field[letter].class_id = "archer";
  for (Deployment& unit : field.scenario.deployments) unit.base[Stat::attack] = 15;
  field.scenario.skirmish = true;
  const int games = seed_count(20);
  for (const auto& [better, worse] : {std::pair{Level::hard, Level::normal},
                                      {Level::normal, Level::easy},
                                      {Level::easy, Level::random}}) {
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
      const Team side = both_teams[seed % 2];
      Game game = field.open(seed);
      ai::play_out(game.state, {},
                   side == Team::player ? ai::Levels{better, worse} : ai::Levels{worse, better});
      wins += game.winner() == side ? 1 : 0;
    }
    EXPECT_GE(wins * 100, games * 70) << ai::name_of(better);
  }
}

TEST(Levels, NoneBreaksARuleUnderAnyOptions) {
  for (int seed = 0; seed < seed_count(16); ++seed) {
    battle::State state = Generator(seed).any_battle();
    const ai::Levels levels{static_cast<Level>(seed % 4), static_cast<Level>(seed / 4 % 4)};
    for (int commands = 0; commands < 400 && state.flow.stage != battle::Stage::finished;
         ++commands) {
      ASSERT_TRUE(battle::play(state, ai::next_in_self_play(state, levels))) << "seed " << seed;
    }
  }
}

TEST(Levels, NonePlaysDifferentlyForWhatItCannotSee) {
  for (const Level level : {Level::easy, Level::normal, Level::hard}) {
    const auto first_moves = [&](Cell hidden, int attack) {
      Field field("AB..c............... .................... ...................d");
      field.scenario.rules.fog = true;
      field['A'].facing = field['B'].facing = Facing::east;
      field['d'].position = hidden;
      field['d'].base[Stat::attack] = attack;
      field['d'].overrides.move = 20;
      Game game = field.start();
      think(game, level);
      return std::tuple(game['A'].status, game['B'].status, game.hp('c'));
    };
    EXPECT_TRUE(first_moves({19, 2}, 1) == first_moves({14, 0}, 999)) << ai::name_of(level);
  }
}

}  // namespace
}  // namespace guandu::test

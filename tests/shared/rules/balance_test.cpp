// The shipped pack's balance targets. They take thousands of games, so only a long run plays them.
#include <gmock/gmock.h>

#include "shared/ai/simulate.hpp"
#include "shared/campaign/story.hpp"
#include "shipped.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

using ai::Level;

class Balance : public testing::Test {
 protected:
  void SetUp() override {
    if (test_scale() == 1) GTEST_SKIP() << "left to scripts/test --long";
  }
};

bool is_won(battle::State state, ai::Levels levels, Team side = Team::player) {
  ai::play_out(state, {}, levels);
  return state.flow.winner == side;
}

TEST_F(Balance, TheHardBotFinishesTheCampaignButFindsItEverHarder) {
  for (const bool last : {false, true}) {
    SCOPED_TRACE(last ? "last answers" : "first answers");
    int completed = 0;
    // By thirds of the campaign.
    std::array<int, 3> tries{};
    std::array<int, 3> wins{};
    for (unsigned seed = 1; seed <= 10; ++seed) {
      const ai::CampaignRun run =
          ai::play_campaign(shipped_pack(), main_campaign, seed, {.takes_last_choice = last});
      completed += run.completed ? 1 : 0;
      for (std::size_t chapter = 0; chapter < run.chapters.size(); ++chapter) {
        ++tries.at(chapter / 17);
        wins.at(chapter / 17) += run.chapters[chapter].attempts.front().won.value_or(false) ? 1 : 0;
      }
    }
    EXPECT_GE(completed, 9);
    EXPECT_THAT(100.0 * (wins[0] + wins[1] + wins[2]) / (tries[0] + tries[1] + tries[2]),
                testing::AllOf(testing::Ge(70), testing::Le(90)));
    EXPECT_GT(wins[0] * tries[1], wins[1] * tries[0]);
    EXPECT_GT(wins[1] * tries[2], wins[2] * tries[1]);
  }
}

TEST_F(Balance, RandomMovesLoseEveryBattleAfterTheThirdNineTimesInTen) {
  constexpr int games = 20;
  const auto try_at_random = [](const campaign::Progress& party) {
    int wins = 0;
    for (unsigned game = 0; game < games; ++game) {
      const battle::Setup setup =
          *campaign::set_out(party, party.current_scenario_id, numbered_seed(1, game));
      wins += is_won(battle::open_battle(shipped_pack(), setup), {.player = Level::random}) ? 1 : 0;
    }
    EXPECT_TRUE(party.completed_scenarios.size() < 3 || wins * 10 < games)
        << party.current_scenario_id << ": " << wins;
    return true;
  };
  EXPECT_TRUE(ai::play_campaign(shipped_pack(), main_campaign, 1,
                                {.never_gives_up = true, .on_setting_out = try_at_random})
                  .completed);
}

constexpr int skirmishes = 200;

// Of the games that `one` won. It takes the second side in every other game, if they swap.
double percent_won(const std::string& map, Level one, Level other, bool swapping) {
  int wins = 0;
  for (unsigned game = 0; game < skirmishes; ++game) {
    const bool second = swapping && game % 2 == 1;
    wins += is_won(ai::open_alone(shipped_pack(), map, numbered_seed(1, game)),
                   second ? ai::Levels{other, one} : ai::Levels{one, other},
                   second ? Team::enemy : Team::player)
                ? 1
                : 0;
  }
  return 100.0 * wins / skirmishes;
}

TEST_F(Balance, OnEverySkirmishMapTheBetterBotWinsAndTheSideDoesNot) {
  for (const auto& [id, scenario] : shipped_pack()->scenarios) {
    if (!scenario.skirmish) continue;
    SCOPED_TRACE(id);
    EXPECT_GE(percent_won(id, Level::hard, Level::normal, true), 70);
    EXPECT_GE(percent_won(id, Level::normal, Level::easy, true), 70);
    for (const Level level : {Level::easy, Level::normal, Level::hard}) {
      EXPECT_THAT(percent_won(id, level, level, false),
                  testing::AllOf(testing::Ge(40), testing::Le(60)))
          << ai::name_of(level);
    }
  }
}

}  // namespace
}  // namespace guandu::test

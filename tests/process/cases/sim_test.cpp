#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/process/harness/server.hpp"

namespace guandu::test {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

Finished run_sim(Words arguments) {
  arguments.insert(arguments.begin(), "sim");
  return run_guandu(on_small_pack(std::move(arguments)));
}

json figures_from(Words arguments) {
  arguments.emplace_back("--json");
  const Finished finished = run_sim(std::move(arguments));
  EXPECT_EQ(finished.code, 0) << finished.err;
  return json::parse(finished.out);
}

TEST(Sim, TheFiguresDoNotDependOnTheThreads) {
  EXPECT_EQ(figures_from({"001_yellow_turbans", "--games", "7", "--threads", "1"}),
            figures_from({"001_yellow_turbans", "--games", "7", "--threads", "3"}));
}

TEST(Sim, TheBotKeepsItsLevelWhenSidesAreSwapped) {
  const json figures =
      figures_from({"guandu_plain", "--games", "2", "--swap-sides", "--enemy-level", "random"});
  EXPECT_EQ(figures.at("victories"), 2);
  EXPECT_EQ(figures.at("first_side_victories"), 1);
  EXPECT_EQ(figures.at("win_rate"), 1);

  const json lost = figures_from({"guandu_plain", "--level", "random"});
  EXPECT_EQ(lost.at("defeats"), 1);
  EXPECT_EQ(lost.at("mean_losses"), 12);
}

TEST(Sim, AChapterIsPlayedWithThePartyAndTheFlagsOfItsBranch) {
  const auto silent_after = [](const std::string& choice) {
    return figures_from({"003_xingyang_ambush", "--choice", choice}).at("never_fired").dump();
  };
  EXPECT_THAT(silent_after("first"), HasSubstr("tactician_at_the_river"));
  EXPECT_THAT(silent_after("last"), testing::Not(HasSubstr("tactician_at_the_river")));
}

TEST(Sim, EachBattleOfACampaignGoesAsItDoesAlone) {
  const json each =
      figures_from({"--campaign", "cao_cao_campaign", "--each-battle", "--games", "2"});
  const json alone = figures_from({"002_sishui_gate", "--games", "2"});
  ASSERT_EQ(each.at("scenarios").size(), 3U);
  for (const auto& [key, value] : each.at("scenarios").at(1).items())
    EXPECT_EQ(alone.at(key), value);
}

TEST(Sim, ACampaignEndsAfterSixTriesAtOneBattle) {
  const json figures = figures_from({"--campaign", "cao_cao_campaign", "--level", "random"});
  EXPECT_EQ(figures.at("completed"), false);
  EXPECT_EQ(figures.at("scenarios").back().at("attempts"), 6);
}

TEST(Sim, PrintsATableAndKeepsTheProgressBarOffIt) {
  const Finished quiet = run_sim({"001_yellow_turbans", "--games", "2"});
  EXPECT_THAT(quiet.out, ContainsRegex("win_rate +mean_turns +mean_losses +never_fired\n"
                                       "001_yellow_turbans +2 +2 +0 +0 +100% "));
  EXPECT_EQ(quiet.err, "");
  const Finished with_bar = run_sim({"001_yellow_turbans", "--games", "2", "--progress"});
  EXPECT_EQ(with_bar.out, quiet.out);
  EXPECT_THAT(with_bar.err, testing::AllOf(HasSubstr(" 50%"), HasSubstr("100%")));
}

TEST(Sim, AnIdStaysTextInCsv) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  replace_in_file(pack / "scenarios/guandu_plain.json", "\"guandu_plain\"", R"("=1,\"2")");
  const Finished finished = run_guandu({"sim", "=1,\"2", "--data", pack, "--csv"});
  EXPECT_THAT(finished.out,
              testing::StartsWith("id,games,victories,defeats,unfinished,win_rate,mean_turns,"
                                  "mean_losses,never_fired\r\n\"'=1,\"\"2\",1,"))
      << finished.err;
}

TEST(Sim, FlagsThatDoNotGoTogetherAreNamed) {
  for (const auto& [arguments, words] : std::vector<std::pair<Words, std::string>>{
           {{"guandu_plain", "--level", "expert"}, "expert not in"},
           {{"guandu_plain", "--json", "--csv"}, "--csv"},
           {{"guandu_plain", "--each-battle"}, "--campaign"},
           {{"001_yellow_turbans", "--swap-sides"}, "not a skirmish"}}) {
    const Finished finished = run_sim(arguments);
    EXPECT_NE(finished.code, 0);
    EXPECT_THAT(finished.err, HasSubstr(words));
  }
}

}  // namespace
}  // namespace guandu::test

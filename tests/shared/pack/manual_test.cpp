// The examples of docs/content.md, taken from the page itself.
#include "shared/ai/simulate.hpp"
#include "shared/pack/read/shapes.hpp"
#include "shared/pack/save_file.hpp"
#include "shared/world/events/rows.hpp"
#include "tests/support/files.hpp"
#include "world_sample.hpp"

namespace guandu::test {
namespace {

std::string manual() { return read_file(source_path("docs/content.md")); }

// Each `jsonc` block, by the last name in backticks before it.
pack::Files manual_examples() {
  constexpr std::string_view fence = "```jsonc\n";
  const std::string page = manual();
  pack::Files examples;
  for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at + 1)) {
    const std::size_t name_end = page.rfind('`', at - 1);
    const std::size_t name = page.rfind('`', name_end - 1) + 1;
    const std::size_t body = at + fence.size();
    examples[page.substr(name, name_end - name)] = page.substr(body, page.find("```", body) - body);
  }
  return examples;
}

pack::Files manual_pack() {
  pack::Files files = manual_examples();
  files.erase("campaign_save.json");
  return files;
}

TEST(Manual, ItsPackLoadsCleanlyAndABotWinsIt) {
  const pack::Loaded loaded = pack::load(manual_pack());
  ASSERT_TRUE(loaded.problems.empty()) << listed(loaded.problems);

  battle::State state = ai::open_alone(loaded.pack, "ferry", numbered_seed(1));
  ai::play_out(state);
  EXPECT_EQ(state.flow.winner, Team::player);
  EXPECT_EQ(state.units.size(), 3U);

  const ai::CampaignRun run = ai::play_campaign(loaded.pack, "river", 1);
  EXPECT_TRUE(run.completed);
  EXPECT_EQ(run.progress.gold, 125);
}

TEST(Manual, ItsErrorIsWhatTheValidatorPrints) {
  pack::Files files = manual_pack();
  std::string& ferry = files.at("scenarios/ferry.json");
  ferry = replaced(ferry, R"("levy")", R"("levvy")");
  const std::string line = pack::describe(pack::load(files).problems.at(0));
  EXPECT_NE(manual().find(line), std::string::npos) << line;
}

TEST(Manual, ItsSaveIsImported) {
  const auto loaded = pack::read_save_file(manual_examples().at("campaign_save.json"),
                                           *pack::load(manual_pack()).pack);
  ASSERT_TRUE(loaded.problems.empty()) << listed(loaded.problems);
  EXPECT_EQ(loaded.save->progress.roster.at("yue_jin").level, 3);
}

TEST(Manual, ItsStoryScriptRuns) {
  constexpr std::string_view fence = "```story\n";
  const std::string page = manual();
  const std::size_t body = page.find(fence) + fence.size();
  Party party(sample_with_script(page.substr(body, page.find("```", body) - body)));
  EXPECT_EQ(party.win("raid").choose("halt").transcript().beats.at(3),
            campaign::Beat(campaign::Message{"You take 3 boats, and their pilot."}));
}

TEST(Manual, NamesEveryAction) {
  const std::string page = manual();
  for (const std::string& action : world::action_names()) {
    EXPECT_NE(page.find("`" + action + "`"), std::string::npos) << action;
  }
}

TEST(Manual, NamesEveryKeyOfTheFormat) {
  const std::string page = manual();
  for (const pack::Shape* shape : pack::shapes::all()) {
    for (const std::string_view key : shape->keys) {
      EXPECT_NE(page.find("`" + std::string(key) + "`"), std::string::npos) << key;
    }
  }
}

}  // namespace
}  // namespace guandu::test

#include "shared/pack/lone_scenario.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

struct LoneScenario : testing::Test {
  std::vector<std::string> paths_found_in(const nlohmann::json& scenario) const {
    std::vector<std::string> paths;
    for (const pack::Problem& problem : pack::check_lone_scenario(groundwork, scenario.dump())) {
      paths.push_back(problem.path);
    }
    return paths;
  }

  const pack::Loaded whole = pack::load(small_pack_files());
  const pack::Groundwork groundwork = pack::groundwork_of(whole.canonical);
  // It waits for flags and for officers to have joined, and has an interlude.
  nlohmann::json chapter =
      nlohmann::json::parse(small_pack_files().at("scenarios/003_xingyang_ambush.json"));
};

TEST_F(LoneScenario, EveryScenarioOfASoundPackIsSoundAloneAndPinsOnlyItself) {
  std::size_t tried = 0;
  for (const auto& [path, text] : small_pack_files()) {
    if (!path.starts_with("scenarios/")) continue;
    SCOPED_TRACE(path);
    ++tried;
    for (const pack::Problem& problem : pack::check_lone_scenario(groundwork, text)) {
      ADD_FAILURE() << pack::describe(problem);
    }
    const pack::Loaded alone = pack::load_lone_scenario(groundwork, text);
    ASSERT_NE(alone.pack, nullptr) << pack::describe(alone.problems.front());
    ASSERT_EQ(alone.pack->scenarios.size(), 1);
    const auto& [id, scenario] = *alone.pack->scenarios.begin();
    EXPECT_EQ(all_deployments(scenario).size(),
              all_deployments(whole.pack->scenarios.at(id)).size());
    EXPECT_FALSE(scenario.interlude);
    EXPECT_TRUE(alone.pack->worlds.empty());
    EXPECT_EQ(pack::load_pinned(alone.canonical).pack->hash, alone.pack->hash);
  }
  EXPECT_EQ(tried, whole.pack->scenarios.size());
}

TEST_F(LoneScenario, WhatNeedsNoOtherFileIsStillChecked) {
  chapter["deployments"][10]["class_id"] = "infantri";
  chapter["interlude"]["cast"]["cao_cao"] = "nobody";
  chapter["interlude"]["script"] = "../outside.story";
  EXPECT_THAT(paths_found_in(chapter),
              testing::UnorderedElementsAre("deployments[10].class_id", "interlude.cast.cao_cao",
                                            "interlude.script"));
  EXPECT_EQ(pack::load_lone_scenario(groundwork, chapter.dump()).pack, nullptr);
}

TEST_F(LoneScenario, AGoalThatNobodyCanReachIsFound) {
  chapter["conditions"]["victory"]["pos"] = {0, 0};
  EXPECT_THAT(paths_found_in(chapter), testing::ElementsAre(testing::StartsWith("conditions")));
}

TEST_F(LoneScenario, AnyValueInPlaceOfAnyPartIsRefusedWithAnErrorOrLoads) {
  const nlohmann::json sound = chapter;
  for (const auto& part : sound.items()) {
    for (const char* value : {"null", "7", R"("x")", "[]", "[{}]", "{}"}) {
      chapter = sound;
      chapter[part.key()] = nlohmann::json::parse(value);
      const auto found = pack::check_lone_scenario(groundwork, chapter.dump());
      const bool has_error =
          std::ranges::count(found, pack::Severity::error, &pack::Problem::severity) > 0;
      EXPECT_EQ(pack::load_lone_scenario(groundwork, chapter.dump()).pack == nullptr, has_error)
          << part.key() << ": " << value;
    }
  }
}

}  // namespace
}  // namespace guandu::test

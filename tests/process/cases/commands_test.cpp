#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

json json_of(const Words& arguments, int expected_code = 0) {
  const Finished finished = run_guandu(arguments);
  EXPECT_EQ(finished.code, expected_code) << finished.err;
  return json::parse(finished.out);
}

TEST(CommandLine, VersionPrintsANumber) {
  const Finished finished = run_guandu({"--version"});
  EXPECT_EQ(finished.code, 0);
  EXPECT_THAT(finished.out, ContainsRegex("[0-9]+\\.[0-9]+\\.[0-9]+"));
}

TEST(CommandLine, EveryCommandsHelpHasAnExample) {
  for (Words command : std::vector<Words>{{},
                                          {"serve"},
                                          {"validate"},
                                          {"sim"},
                                          {"events"},
                                          {"events", "eval"},
                                          {"events", "check"},
                                          {"world"},
                                          {"world", "sim"},
                                          {"load"},
                                          {"admin"},
                                          {"admin", "verify"},
                                          {"replay"},
                                          {"replay", "verify"}}) {
    std::string invocation = "guandu";
    for (const std::string& word : command) invocation += " " + word;
    command.emplace_back("--help");
    const Finished finished = run_guandu(command);
    EXPECT_EQ(finished.code, 0) << invocation;
    EXPECT_THAT(finished.out, ContainsRegex("Example.*" + invocation));
  }
}

TEST(CommandLine, WrongUsageExitsWith2AndSaysSoOnStandardError) {
  for (const Words& arguments :
       std::vector<Words>{{"conquer"},
                          {"serve", "--no-such-flag"},
                          {"serve", "--threads", "many"},
                          {"serve", "--listen", "127.0.0.1:99999"},
                          {"validate"},
                          {"sim"},
                          {"sim", "guandu_plain", "--games", "-1"},
                          {"load", "--url", "not a url"},
                          {"load", "--url", "ws://127.0.0.1:0/ws", "--rooms", "0"},
                          {"admin"}}) {
    SCOPED_TRACE(testing::PrintToString(arguments));
    const Finished finished = run_guandu(arguments);
    EXPECT_EQ(finished.code, 2);
    EXPECT_EQ(finished.out, "");
    EXPECT_NE(finished.err, "");
  }
}

TEST(Sim, ASeedDecidesTheDigest) {
  const auto sim = [](const std::string& seed) {
    return json_of(
        on_small_pack({"sim", "001_yellow_turbans", "--games", "2", "--seed", seed, "--json"}));
  };
  const json first = sim("7");
  EXPECT_EQ(first.at("games"), 2);
  EXPECT_EQ(first.at("victories").get<int>() + first.at("defeats").get<int>() +
                first.at("unfinished").get<int>(),
            2);
  EXPECT_GT(first.at("commands"), 0);
  EXPECT_EQ(sim("7").at("digest"), first.at("digest"));
  EXPECT_NE(sim("8").at("digest"), first.at("digest"));
}

TEST(Sim, AnUnknownScenarioIsNamed) {
  const Finished finished = run_guandu(on_small_pack({"sim", "red_cliffs"}));
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.err, HasSubstr("red_cliffs"));
}

TEST(Sim, TheBotCompletesACampaign) {
  const json report =
      json_of(on_small_pack({"sim", "--campaign", "cao_cao_campaign", "--seed", "1", "--json"}));
  EXPECT_EQ(report.at("completed"), true);
  ASSERT_GE(report.at("scenarios").size(), 2);
  EXPECT_EQ(report.at("scenarios").at(0).at("id"), "001_yellow_turbans");
  for (const json& scenario : report.at("scenarios")) {
    EXPECT_GE(scenario.at("attempts"), 1);
    EXPECT_GE(scenario.at("turns"), 1);
  }
}

TEST(Validate, TheShippedPackHasNoProblems) {
  EXPECT_EQ(json_of({"validate", source_path("data"), "--json"}).at("problems"), json::array());
}

TEST(Validate, AnErrorIsReportedWithItsPlace) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  replace_in_file(pack / "scenarios/guandu_plain.json", "\"guandu_plain\",",
                  R"("guandu_plain", "id": "again",)");

  const Finished text = run_guandu({"validate", pack});
  EXPECT_EQ(text.code, 1);
  EXPECT_THAT(text.out, ContainsRegex("scenarios/guandu_plain.json:2:[0-9]+: error: .*`id`"));

  const json problems = json_of({"validate", pack, "--json"}, 1).at("problems");
  ASSERT_EQ(problems.size(), 1);
  EXPECT_EQ(problems[0].at("severity"), "error");
  EXPECT_THAT(problems[0].at("file").get<std::string>(), HasSubstr("guandu_plain.json"));
  EXPECT_EQ(problems[0].at("line"), 2);
  EXPECT_THAT(problems[0].at("path").get<std::string>(), HasSubstr("id"));
  EXPECT_THAT(problems[0].at("message").get<std::string>(), HasSubstr("`id`"));
}

TEST(Validate, AWarningAloneDoesNotFail) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  replace_in_file(pack / "scenarios/guandu_plain.json", "{", "{\n  \"colour\": 1,");
  const Finished finished = run_guandu({"validate", pack});
  EXPECT_EQ(finished.code, 0);
  EXPECT_THAT(finished.out, ContainsRegex("guandu_plain.json:2:3: warning: .*colour"));
}

TEST(Validate, ALinkMayNotLeaveThePack) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  const auto link_skills_to = [&](const std::filesystem::path& place) {
    std::filesystem::rename(std::filesystem::canonical(pack / "defs/skills.json"), place);
    std::filesystem::remove(pack / "defs/skills.json");
    std::filesystem::create_symlink(place, pack / "defs/skills.json");
    return run_guandu({"validate", pack});
  };
  EXPECT_EQ(link_skills_to(pack / ".skills").code, 0);
  const Finished outside = link_skills_to(folder.path() / "skills.json");
  EXPECT_EQ(outside.code, 1);
  EXPECT_THAT(outside.out, HasSubstr("skills.json is a link that leaves the folder"));
}

TEST(Validate, AMissingFolderIsNamed) {
  const Finished finished = run_guandu({"validate", "no-such-pack"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out + finished.err, HasSubstr("no-such-pack"));
}

TEST(Verify, CountsWhatARunningServerHasStored) {
  const Server server;
  Duel duel(server);
  ASSERT_TRUE(duel.host.lobby
                  .ask("create_save { request_key: 'a-key-for-the-verify-test' "
                       "campaign_id: 'cao_cao_campaign' }")
                  .has_room());
  const json report = json_of({"admin", "verify", "--db", server.database(), "--json"});
  EXPECT_EQ(report.at("saves"), 1);
  EXPECT_EQ(report.at("battles"), 1);
  duel.play_a_turn();
  EXPECT_EQ(server.verified_commands(), report.at("commands").get<int>() + 2);
}

TEST(Verify, AMissingDatabaseIsNamedAndNotCreated) {
  const TempDir folder;
  const Finished finished = run_guandu({"admin", "verify", "--db", folder.path() / "typo.db"});
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.out + finished.err, HasSubstr("typo.db"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "tests/process/harness/server.hpp"

namespace guandu::test {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::ContainsRegex;
using testing::HasSubstr;

struct WorldCommands : testing::Test {
  std::string file_with(const std::string& text) const {
    write_file(folder.path() / "given", text);
    return folder.path() / "given";
  }

  std::vector<json> evaluated(const std::string& lines) const {
    const Finished finished =
        Child({"events", "eval"}, {}, folder.path(), file_with(lines)).finish();
    EXPECT_EQ(finished.code, 0) << finished.err;
    std::vector<json> answers;
    std::istringstream out(finished.out);
    for (std::string line; std::getline(out, line);) answers.push_back(json::parse(line));
    return answers;
  }

  static json simulated(Words arguments) {
    arguments.insert(arguments.begin(), {"world", "sim", "--json"});
    const Finished finished = run_guandu(on_small_pack(arguments));
    EXPECT_EQ(finished.code, 0) << finished.err;
    return json::parse(finished.out);
  }

  TempDir folder;
};

TEST_F(WorldCommands, EvalAnswersEveryLineWhateverIsWrongWithAnother) {
  const std::vector<json> answers =
      evaluated(R"({"condition": ["AND", ["not", true], true], "env": {"year": 190, "month": 1}})"
                "\r\n\nnot json\n"
                R"({"condition": ["Dtae", "==", 1, 1]})"
                "\n"
                R"({"condition": true, "env": {"year": "soon"}})"
                "\n{\"condition\": " +
                std::string(100'000, '[') +
                "\n"
                R"({"condition": ["Flag", "grain", ">", 2], "env": {"flags": {"grain": 3}}})");
  ASSERT_EQ(answers.size(), 6);
  EXPECT_EQ(answers[0],
            json::parse(R"({"value": false, "chain": [[["ConstBool", "not"]], "and"]})"));
  EXPECT_TRUE(answers[1].contains("error"));
  EXPECT_THAT(answers[2].value("error", ""), HasSubstr("Dtae"));
  EXPECT_THAT(answers[3].value("error", ""), HasSubstr("year"));
  EXPECT_THAT(answers[4].value("error", ""), HasSubstr("nested"));
  EXPECT_EQ(answers[5].at("value"), true);
}

TEST_F(WorldCommands, CheckNamesEachBadRowByLineAndOnlyWarnsOfAnUnknownCity) {
  const std::string atlantis =
      R"(["month", 1, true, ["ChangeCity", ["cities", "Atlantis"], {"pop": 1}]])";
  const Finished warned = run_guandu(
      on_small_pack({"events", "check", file_with(R"({"events": [)" + atlantis + "]}")}));
  EXPECT_EQ(warned.code, 0);
  EXPECT_THAT(warned.out, ContainsRegex("given:1:[0-9]+: warning: .*Atlantis"));

  const Finished refused = run_guandu(on_small_pack({"events", "check", file_with(R"({"events": [
    ["month", 1, true, ["NewYaer"]]], "initialEvents": [
    [true, ["DeleteEvent"]]]})")}));
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(
      refused.out,
      ContainsRegex("given:2:[0-9]+: error: .*NewYaer.*given:3:[0-9]+: error: .*DeleteEvent"));

  const Finished missing =
      run_guandu(on_small_pack({"events", "check", folder.path() / "absent.json"}));
  EXPECT_EQ(missing.code, 1);
  EXPECT_THAT(missing.out, ContainsRegex("absent.json.*No such file"));
}

TEST_F(WorldCommands, ASeedDecidesAWorldsHistory) {
  const json first = simulated({"--months", "40", "--seed", "7"});
  EXPECT_EQ(first.at("months"), 40);
  EXPECT_EQ(first.at("year"), 193);
  EXPECT_EQ(first.at("month"), 5);
  EXPECT_EQ(first.at("united"), false);
  EXPECT_EQ(first.at("winner"), nullptr);
  EXPECT_EQ(first.at("fired").at("NewYear"), 3);
  EXPECT_EQ(simulated({"--months", "40", "--seed", "7"}), first);
  EXPECT_NE(simulated({"--months", "40", "--seed", "8"}).at("digest"), first.at("digest"));
}

TEST_F(WorldCommands, ASimulationReportsTheRowsThatNeverFired) {
  const Words arguments{"--months", "24", "--events",
                        file_with(R"({"startYear": 300, "ignoreDefaultEvents": true, "events": [
    ["month", 1, ["Date", "==", 301, 6], ["NoticeToHistoryLog", "<b>On time</b>", 0]],
    ["month", 1, ["Date", "==", 301, 13], ["NewYear"]]]})")};
  const json report = simulated(arguments);
  EXPECT_EQ(report.at("year"), 302);
  EXPECT_THAT(report.at("history").get<Words>(), Contains("On time"));
  // The rest bring in the officers who are still children.
  const json& silent = report.at("never_fired").at("rows").at(0);
  EXPECT_EQ(silent.at("id"), 2);
  EXPECT_EQ(silent.at("condition"), json::parse(R"(["Date", "==", 301, 13])"));

  Words as_text{"world", "sim"};
  as_text.insert(as_text.end(), arguments.begin(), arguments.end());
  EXPECT_THAT(run_guandu(on_small_pack(as_text)).out,
              HasSubstr(R"(never fired: row 2, MONTH ["Date","==",301,13]: NewYear)"));
}

TEST_F(WorldCommands, ACampaignSimulationReportsTheTriggersThatNeverFired) {
  const auto pack = copy_small_pack(folder);
  replace_in_file(pack / "scenarios/001_yellow_turbans.json", R"("events": [)",
                  R"("events": [{"id": "too_late", "when": {"type": "turn_start", "turn": 190},
                                 "actions": [{"type": "log", "text": "Unheard"}]},)");
  const Finished finished =
      run_guandu({"sim", "--campaign", "cao_cao_campaign", "--data", pack, "--json"});
  ASSERT_EQ(finished.code, 0) << finished.err;
  const json triggers = json::parse(finished.out).at("never_fired").at("triggers");
  const auto in_first = [](const json& trigger) {
    return trigger.at("scenario") == "001_yellow_turbans";
  };
  EXPECT_EQ(std::count_if(triggers.begin(), triggers.end(), in_first), 1);
  EXPECT_EQ(triggers.at(0).at("id"), "too_late");
}

}  // namespace
}  // namespace guandu::test

// Which files make a pack, how problems are reported, and pinning.
#include "sample.hpp"
#include "shared/base/digest.hpp"

namespace guandu::test {
namespace {

TEST(Layout, AMissingDefinitionsFileIsOneProblem) {
  for (const char* file : {terrain_file, skills_file, items_file, classes_file, officers_file}) {
    EXPECT_TRUE(Sample().remove(file).fails("", "this file is missing")) << file;
    EXPECT_EQ(Sample().remove(file).load().problems.at(0).file, file);
  }
}

TEST(Layout, APackNeedsACampaignOrASkirmish) {
  Sample sample = Sample().remove(campaign_file).remove(ford_file).remove(pass_file);
  EXPECT_TRUE(sample.pack()->scenarios.at("duel").skirmish);
  EXPECT_TRUE(sample.remove(duel_file).remove(yard_file).fails("", "nothing to play"));
}

TEST(Layout, SeveralCampaignsCanShareAScenario) {
  const auto pack = Sample().put("campaign/short.json", R"({"scenarios": ["ford"]})").pack();
  EXPECT_EQ(pack->campaigns.size(), 2U);
  EXPECT_EQ(pack->campaigns.at("short").start_scenario, "ford");
}

TEST(Layout, TwoFilesCannotShareAnId) {
  EXPECT_TRUE(Sample()
                  .put("scenarios/duel copy.json", Sample().files().at(duel_file))
                  .fails("id", "duplicate scenario id `duel`"));
  EXPECT_TRUE(Sample()
                  .put("campaign/copy.json", Sample().files().at(campaign_file))
                  .fails("id", "duplicate campaign id `rise`"));
}

TEST(Layout, AChapterMayLieInAnyFolderOfThePack) {
  const auto moved_to = [](const std::string& on_disk, const std::string& in_campaign) {
    return Sample().rename(ford_file, on_disk).retype(campaign_file, ford_file, in_campaign);
  };
  EXPECT_TRUE(moved_to("act one/渡口 1.json", "act one/渡口 1.json").is_clean());
  EXPECT_TRUE(moved_to("scenarios/gue\u0301.json", "scenarios/gu\u00e9.json").is_clean());
}

TEST(Layout, AMisnamedFileIsAWarningThatGivesTheName) {
  EXPECT_TRUE(Sample().rename(rules_file, "defs/rule.json").warns("", "`defs/rules.json`?"));
  EXPECT_TRUE(Sample().rename(rules_file, "defs/Rules.JSON").warns("", "`defs/rules.json`?"));
  EXPECT_TRUE(Sample().rename(rules_file, "rules.json").warns("", "`defs/rules.json`?"));
  for (const char* name : {"scenarios/duel.json.txt", "scenarios/duel", "scenario/duel.json"}) {
    EXPECT_TRUE(Sample().rename(duel_file, name).warns("", "`scenarios/duel.json`?")) << name;
  }
  EXPECT_TRUE(Sample().rename(duel_file, "scenarios/old/duel.json").warns("", "is not read"));
}

TEST(Layout, WhatEditorsAndArchiversLeaveBehindIsPassedOver) {
  Sample sample;
  for (const char* name :
       {"scenarios/._ford.json", "scenarios/ford.json~", "defs/Thumbs.db", ".vscode/settings.json",
        "defs/README.md", "art/map.png", "schemas/items.schema.json", "__MACOSX/defs/items.json"}) {
    sample.put(name, "not JSON");
  }
  EXPECT_EQ(sample.pack()->hash, Sample().pack()->hash);
}

TEST(Layout, AFileNameMustBeUtf8) {
  EXPECT_TRUE(Sample().rename(duel_file, "scenarios/du\xE9l.json").fails("", "name is not UTF-8"));
}

TEST(Reports, AMisspeltKeyADuplicateIdAndADanglingReferenceComeInOneRun) {
  const pack::Loaded loaded = Sample()
                                  .retype(classes_file, "equipment_slots", "equipment_slot")
                                  .retype(ford_file, R"("rebel")", R"("cao_cao")")
                                  .retype(officers_file, R"("levy")", R"("levvy")")
                                  .load();
  EXPECT_EQ(loaded.pack, nullptr);
  EXPECT_EQ(listed(loaded.problems),
            "3 problems\n"
            "defs/classes.json:7:5: error: unknown key `equipment_slot`; did you mean "
            "`equipment_slots`? (at hero.equipment_slot)\n"
            "defs/officers.json:10:47: error: unknown class `levvy`; did you mean `levy`? "
            "(at yue_jin.class_id)\n"
            "scenarios/ford.json:8:18: error: duplicate unit id `cao_cao`; it is first used on "
            "line 7 (at deployments[1].unit_id)");
}

TEST(Reports, AFileThatCannotBeParsedDoesNotHideOrCauseProblemsElsewhere) {
  const pack::Loaded loaded =
      Sample().put(classes_file, "{").set(ford_file, "/rewards/items/0", R"("been")").load();
  ASSERT_EQ(loaded.problems.size(), 2U) << listed(loaded.problems);
  EXPECT_EQ(loaded.problems[0].file, classes_file);
  EXPECT_EQ(loaded.problems[1].path, "rewards.items[0]");
}

TEST(Reports, ColumnsCountCharactersNotBytes) {
  const Problems problems =
      Sample().put(rules_file, R"({/* 規則 */ "max_level": 0})").load().problems;
  EXPECT_EQ(problems.at(0).column, 24);
}

TEST(Reports, AFloodOfProblemsIsCutShortAndSaysSo) {
  std::string items = "[";
  for (int i = 0; i < 2000; ++i) items += R"("nothing",)";
  const Problems problems = Sample().set(ford_file, "/rewards/items", items + "]").load().problems;
  ASSERT_EQ(problems.size(), 501U);
  EXPECT_TRUE(is_only({problems.back()}, pack::Severity::error, "", "more problems follow"));
}

TEST(Reports, AFloodOfWarningsIsNoErrorAndHidesNone) {
  std::string notes = "{";
  for (int i = 0; i < 600; ++i) notes += "\"note" + std::to_string(i) + "\": 0,";
  EXPECT_NE(Sample().put(rules_file, notes + "}").load().pack, nullptr);
  const pack::Loaded loaded = Sample().put(rules_file, notes + R"("max_levl": 9})").load();
  EXPECT_EQ(loaded.pack, nullptr);
  EXPECT_EQ(loaded.problems.back().severity, pack::Severity::error);
}

TEST(Reports, ControlCharactersCannotReachATerminal) {
  EXPECT_EQ(pack::describe({pack::Severity::warning, "a\n.json", 2, 3, "", "\x1B[2J\xFF"}),
            R"(a\u000A.json:2:3: warning: \u001B[2J\xFF)");
}

TEST(Pinning, TheHashIsTheDigestOfSortedCompactJson) {
  const pack::Loaded loaded = pack::load({
      {classes_file, "{}"},
      {items_file, "{}"},
      {officers_file, "{ }"},
      {skills_file, R"({"$schema": "skills.schema.json"})"},
      {terrain_file, R"({"G": {"name": "\u8349\n", "move_cost": {"foot": 1.0}}})"},
      {duel_file, Sample().files().at(duel_file)},
  });
  EXPECT_EQ(loaded.canonical,
            R"({"defs/classes.json":{},"defs/items.json":{},"defs/officers.json":{},)"
            R"("defs/skills.json":{},"defs/terrain.json":{"G":{"move_cost":{"foot":1},)"
            R"("name":"草\n"}},"scenarios/duel.json":{"id":"duel","map":{"rows":["GGG"]},)"
            R"("mode":"skirmish","units":[{"id":"west","pos":[0,0],"team":"player"},)"
            R"({"id":"east","pos":[2,0],"team":"enemy"}]}})");
  EXPECT_EQ(loaded.pack->hash, digest_of(loaded.canonical));
}

TEST(Pinning, AChangeOfContentChangesTheHash) {
  EXPECT_NE(Sample().set(items_file, "/bean/price", "51").pack()->hash, Sample().pack()->hash);
}

TEST(Pinning, PinnedContentOpensAsTheSamePack) {
  const pack::Loaded loaded = Sample().set(items_file, "/bean/icon", R"("bean.png")").load();
  const pack::Loaded pinned = pack::load_pinned(loaded.canonical);
  ASSERT_NE(pinned.pack, nullptr);
  EXPECT_TRUE(pinned.problems.empty());
  EXPECT_EQ(pinned.pack->hash, loaded.pack->hash);
  EXPECT_EQ(pinned.canonical, loaded.canonical);
  EXPECT_EQ(pinned.pack->campaigns.at("rise").events, loaded.pack->campaigns.at("rise").events);
  EXPECT_EQ(pinned.pack->scenarios.at("pass").deployments.size(), 6U);
}

TEST(Pinning, PinnedContentIsSparedChecksThatPlayDoesNotNeed) {
  std::string canonical = Sample().load().canonical;
  canonical = replaced(canonical, R"("unlock_flag":"rested")", R"("unlock_flag":"never")");
  canonical = replaced(canonical, R"("pos":[8,1])", R"("pos":[80,1])");
  canonical = replaced(canonical, R"("faction")", R"("factoin")");
  const pack::Loaded pinned = pack::load_pinned(canonical);
  EXPECT_NE(pinned.pack, nullptr);
  EXPECT_TRUE(pinned.problems.empty()) << listed(pinned.problems);
}

TEST(Pinning, PinnedContentThatCannotBePlayedIsRefused) {
  const std::string canonical = Sample().load().canonical;
  for (const std::string& damaged : {replaced(canonical, R"("to":"lord")", R"("to":"king")"),
                                     canonical.substr(0, 500), std::string("[]")}) {
    const pack::Loaded pinned = pack::load_pinned(damaged);
    EXPECT_EQ(pinned.pack, nullptr);
    EXPECT_EQ(pinned.problems.size(), 1U) << listed(pinned.problems);
  }
}

}  // namespace
}  // namespace guandu::test

#include "shared/pack/world_file.hpp"

#include <gmock/gmock.h>

#include "shared/pack/save_file.hpp"
#include "shared/world/founding.hpp"
#include "shared/world/month.hpp"
#include "tests/support/files.hpp"
#include "world_sample.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Sample valley_with(const std::string& pointer, std::string_view value) {
  return world_sample().set(valley_file, pointer, value);
}

WorldScenario valley_of(const Sample& sample) { return sample.pack()->worlds.at("valley"); }

pack::LoadedTimeline timeline_in(std::string_view text) {
  const auto pack = world_sample().pack();
  return pack::read_timeline("rows.json", text, pack->defs, pack->maps.at("hills"));
}

TEST(WorldFiles, AreReadAsWritten) {
  const WorldScenario world = valley_of(world_sample());
  EXPECT_EQ(std::tie(world.title, world.map_id, world.conquest, world.timeline.start_year),
            std::tuple("The Valley", "hills", true, 190));
  const NationPlan& wei = world.nations.at(0);
  EXPECT_EQ(std::tie(wei.name, wei.color, wei.gold, wei.rice, wei.description, wei.level),
            std::tuple("Wei", "#3355aa", 5000, 6000, "The party's own.", 2));
  EXPECT_THAT(world.nations.at(2).cities, ElementsAre("Port", "Steppe"));
  const OfficerPlan& ruler = world.officers.at(0);
  EXPECT_EQ(std::tie(ruler.leadership, ruler.strength, ruler.intel, ruler.rank, ruler.birth,
                     ruler.death, ruler.local),
            std::tuple(95, 72, 91, 12, 155, 260, false));
  EXPECT_EQ(ruler.nation, NameOrId("Wei"));
  EXPECT_EQ(world.officers.at(1).nation, NameOrId(2));
  EXPECT_EQ(world.officers.at(1).city, std::nullopt);
  EXPECT_TRUE(world.officers.at(4).local);
  EXPECT_EQ(world.officers.at(4).birth, 145);
  EXPECT_THAT(world.history, ElementsAre("The old order ends."));
  EXPECT_EQ(world.timeline.events.at(0).priority, 500);
  EXPECT_FALSE(valley_of(valley_with("/ignoreDefaultEvents", "true")).timeline.default_events);
}

TEST(WorldFiles, ANumberOutOfRangeIsClampedButOneOfAnotherTypeIsRefused) {
  EXPECT_EQ(valley_of(valley_with("/general/0/5", "999")).officers[0].leadership, 150);
  EXPECT_EQ(valley_of(valley_with("/general/0/6", "-1e40")).officers[0].strength, 1);
  EXPECT_EQ(valley_of(valley_with("/nation/0/2", "99999999999")).nations[0].gold, 999'999'999);
  EXPECT_TRUE(valley_with("/general/0/5", "70.5").fails("general[0][5]", "whole number"));
  EXPECT_TRUE(valley_with("/general/0/5", R"("70")").fails("general[0][5]", "remove the quotes"));
  EXPECT_TRUE(valley_with("/general/0", R"([0, "Cao Cao"])").fails("general[0]", "an officer, `["));
  EXPECT_TRUE(valley_with("/nation/0", R"(["Wei"])").fails("nation[0]", "a nation, `["));
}

TEST(WorldFiles, TheKeysOfTheOriginalGameArePassedOverInSilence) {
  const std::string keys = R"({"stat": {"min": 1, "min": 2}, "life": 1, "fiction": 0, "cities": [],
      "diplomacy": [[1, 2, 7, 48]], "iconPath": "x", "defaultInitialEvents": [],
      "map": {"mapName": "che"}, "const": {"defaultMaxGeneral": 600, "x": 1, "x": 2}})";
  const auto pack = world_sample().put("worlds/old.json", keys).pack();
  EXPECT_EQ(pack->worlds.at("old").map_id, "hills");
  EXPECT_EQ(pack->worlds.at("old").timeline.start_year, 180);
  EXPECT_TRUE(timeline_in(keys).problems.empty());
  EXPECT_TRUE(world_sample().put("worlds/old.json", R"({"const": [], "map": []})").is_clean());
}

TEST(WorldFiles, ASlipForAKeyIsAWarningAndAKeyThatIsReadIsGivenOnce) {
  EXPECT_TRUE(valley_with("/evnts", "[]").warns("evnts", "did you mean `events`?"));
  EXPECT_TRUE(world_sample()
                  .retype(valley_file, R"("conquest": true)", R"("startYear": 1)")
                  .fails("startYear", "duplicate key"));
  EXPECT_TRUE(world_sample()
                  .retype(valley_file, R"("agri")", R"("comm")")
                  .fails("initialEvents[0][1][2].comm", "duplicate key"));
}

TEST(WorldFiles, ACityThatTheMapLacksIsOneWarningAndMatchesNothing) {
  const Sample sample = valley_with("/nation/0/8", R"(["Kepe", "Gate"])")
                            .set(valley_file, "/general/0/4", R"("Kepe")");
  EXPECT_TRUE(sample.warns("nation[0][8][0]", "matches nothing; did you mean `Keep`?"));
  const auto pack = sample.load().pack;
  const world::World world =
      campaign::found_story(*pack, pack->campaigns.at("war"), {})->progress.world;
  EXPECT_EQ(world.cities.at(0).nation, NationId::none);
  EXPECT_EQ(world.city(world.nations.at(0).capital).name, "Gate");
}

TEST(WorldFiles, DoubtfulHoldingsAndMastersAreWarnings) {
  EXPECT_TRUE(
      valley_with("/nation/2/8/1", R"("Keep")").warns("nation[2][8][1]", "belongs to `Wei`"));
  EXPECT_TRUE(valley_with("/general/2/3", R"("Shu")").warns("general[2][3]", "officers are free"));
  EXPECT_TRUE(valley_with("/nation/1/0", R"("Wei")").warns("nation[1][0]", "called `Wei` too"));
  EXPECT_TRUE(valley_with("/nation/1/1", R"("red;}")").warns("nation[1][1]", "not a colour"));
}

TEST(WorldFiles, AFloatInChangeCityMultipliesAndAnIntegerSetsEvenOncePinned) {
  const pack::Loaded loaded = world_sample().load();
  for (const auto& pack : {loaded.pack, pack::load_pinned(loaded.canonical).pack}) {
    const world::City keep =
        campaign::found_story(*pack, pack->campaigns.at("war"), {})->progress.world.cities.at(0);
    EXPECT_EQ(keep[world::Work::comm].value, 2000);
    EXPECT_EQ(keep[world::Work::agri].value, 2);
    EXPECT_EQ(pack->hash, loaded.pack->hash);
  }
  const auto hash_with = [](std::string_view factor) {
    return world_sample().retype(valley_file, "2.0", factor).pack()->hash;
  };
  EXPECT_NE(hash_with("2"), loaded.pack->hash);
  EXPECT_EQ(hash_with("0.20e1"), loaded.pack->hash);
}

TEST(WorldFiles, HooksGoByTheirEnglishOrOriginalNames) {
  const std::string handlers = "/const/staticEventHandlers";
  EXPECT_THAT(valley_of(world_sample()).timeline.hooks, ElementsAre(Hook::move_to_troop_leader));
  EXPECT_THAT(valley_of(valley_with(handlers, R"({
      "sammo\\Command\\Nation\\che_발령": ["event_부대발령즉시집합", "GatherTroop"],
      "sammo\\API\\Troop\\JoinTroop": ["event_부대탑승즉시이동"]})"))
                  .timeline.hooks,
              ElementsAre(Hook::move_to_troop_leader, Hook::gather_troop));
  EXPECT_TRUE(valley_with(handlers, R"({"Assign": ["MoveToTroopLeader"]})")
                  .fails("const.staticEventHandlers.Assign[0]", "follows the order `JoinTroop`"));
  EXPECT_TRUE(valley_with(handlers, R"({"Assign": ["GatherTroops"]})")
                  .fails("const.staticEventHandlers.Assign[0]", "did you mean `GatherTroop`?"));
  EXPECT_TRUE(valley_with(handlers, R"({"Hire": []})")
                  .fails("const.staticEventHandlers.Hire", "unknown order"));
}

TEST(WorldFiles, RowsAreChecked) {
  EXPECT_TRUE(
      valley_with("/events/0/3", R"(["OpenNationBetting", 0])").fails("events[0][3]", "picks"));
  EXPECT_TRUE(valley_with("/events/0/3", R"(["GrantItem", "beans"])")
                  .fails("events[0][3]", "did you mean `bean`?"));
  EXPECT_TRUE(valley_with("/initialEvents/0/1", R"(["DeleteEvent"])")
                  .fails("initialEvents[0][1]", "no row to delete"));
}

TEST(WorldFiles, OneThatCannotBeFoundedIsRefused) {
  std::string bets = "[true";
  for (int count = 0; count < 5000; ++count) bets += R"(,["OpenNationBetting"])";
  EXPECT_TRUE(valley_with("/initialEvents", "[" + bets + "]," + bets + "]]")
                  .fails("", "no room for another bet"));
}

TEST(WorldFiles, AWorldNeedsAMap) {
  EXPECT_TRUE(valley_with("/map", R"("hils")").fails("map", "did you mean `hills`?"));
  EXPECT_TRUE(Sample().put("worlds/old.json", "{}").fails("", "has no `maps/NAME.json`"));
}

TEST(WorldFiles, AWorldForConquestIsSomethingToPlay) {
  Sample sample = world_sample();
  for (const char* file : {campaign_file, war_file, ford_file, pass_file, duel_file, yard_file,
                           raid_file, siege_file}) {
    sample.remove(file);
  }
  EXPECT_TRUE(sample.is_clean());
  EXPECT_TRUE(sample.set(valley_file, "/conquest", "false").fails("", "nothing to play"));
}

TEST(Timelines, AreReadOutsideAPackWithEveryProblemInPlace) {
  const auto loaded = timeline_in(R"({"startYear": 200, "events": [
    ["MONTH", 1, ["Flag", "any"], ["ChangeCity", ["cities", "Atlantis"], {"pop": 1.0}]]]})");
  EXPECT_TRUE(is_only(loaded.problems, pack::Severity::warning, "events[0][3]", "`Atlantis`"));
  EXPECT_EQ(loaded.timeline.value().start_year, 200);
  EXPECT_THAT(loaded.timeline->events.at(0).actions, HasSubstr(R"({"pop":1.0})"));

  const auto refused = timeline_in("{\"events\": [\n[\"MONHT\", 1, true,\n  [\"NewYeer\"]]]}");
  EXPECT_FALSE(refused.timeline.has_value());
  ASSERT_EQ(refused.problems.size(), 2U);
  EXPECT_THAT(pack::describe(refused.problems[0]),
              HasSubstr("rows.json:2:2: error: unknown event"));
  EXPECT_THAT(pack::describe(refused.problems[1]),
              HasSubstr("rows.json:3:3: error: unknown action"));
}

// Ten years. The world is stored and read back after every eleventh month.
void run_and_store(const Pack& pack, const WorldScenario& scenario) {
  world::Draft draft{.defs = &pack.defs,
                     .world = {.date = {scenario.timeline.start_year, 1}, .seed = "seed"}};
  world::found_world(draft, pack.maps.at(scenario.map_id), scenario);
  for (int month = 0; month < 120; ++month) {
    world::turn_month(draft);
    if (month % 11 != 0) continue;
    const auto stored = pack::read_world(pack::write_world(draft.world), draft.world);
    ASSERT_TRUE(stored) << pack::describe(stored.error());
    ASSERT_TRUE(*stored == draft.world) << "month " << month;
  }
}

TEST(OriginalScenarios, LoadAsTheyAreInAPackAndOnTheirOwn) {
  const std::filesystem::path folder = source_path("../shared/samples/sammo");
  if (!std::filesystem::is_directory(folder)) GTEST_SKIP() << folder << " is not there";
  int files = 0;
  for (const auto& [name, bytes] : read_pack_files(folder)) {
    if (!name.ends_with(".json")) continue;
    SCOPED_TRACE(name);
    ++files;
    const pack::Loaded loaded = world_sample().put("worlds/original.json", bytes).load();
    ASSERT_NE(loaded.pack, nullptr) << listed(loaded.problems);
    for (const pack::Problem& problem : loaded.problems) {
      EXPECT_THAT(problem.message, HasSubstr("the map has no city"));
    }
    run_and_store(*loaded.pack, loaded.pack->worlds.at("original"));

    const Timeline timeline = timeline_in(bytes).timeline.value();
    EXPECT_EQ(timeline.events, loaded.pack->worlds.at("original").timeline.events);
    run_and_store(*loaded.pack, world::with_timeline(loaded.pack->worlds.at("valley"), timeline));
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace guandu::test

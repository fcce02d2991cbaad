// A campaign in a world, from its files to its months.
#include <gmock/gmock.h>

#include "shared/campaign/story.hpp"
#include "shared/pack/save_file.hpp"
#include "world_sample.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

constexpr NationId party_nation{1};

Sample war_with(const std::string& pointer, std::string_view value) {
  return world_sample().set(war_file, pointer, value);
}

std::vector<EventTarget> targets_fired(const world::Ledger& ledger) {
  std::vector<EventTarget> targets;
  targets.reserve(ledger.firings.size());
  for (const world::Firing& firing : ledger.firings) targets.push_back(firing.target);
  return targets;
}

TEST(CampaignWorlds, AreReadAsWritten) {
  const auto pack = world_sample().pack();
  const Campaign& war = pack->campaigns.at("war");
  EXPECT_EQ(std::tie(war.world_id, war.nation, war.income_percent, war.chapters.at(0).city),
            std::tuple("valley", "Wei", 10, "Mill"));
  EXPECT_EQ(pack->scenarios.at("raid").rewards.claims, (Claims{{"Mill"}, {}}));
  EXPECT_EQ(pack->scenarios.at("raid").choices.at(1).rewards.claims, (Claims{{"Port"}, {"Wu"}}));
}

TEST(CampaignWorlds, EveryNameMustBeOfTheWorld) {
  EXPECT_TRUE(war_with("/world/id", R"("valey")").fails("world.id", "did you mean `valley`?"));
  EXPECT_TRUE(war_with("/world/nation", R"("Shu")").fails("world.nation", "unknown nation"));
  EXPECT_TRUE(war_with("/scenarios/0/city", R"("Mil")").fails("scenarios[0].city", "unknown city"));
  EXPECT_TRUE(world_sample()
                  .set(raid_file, "/rewards/occupy_cities/0", R"("Mil")")
                  .fails("rewards.occupy_cities[0]", "did you mean `Mill`?"));
  EXPECT_TRUE(world_sample()
                  .set(raid_file, "/post_battle_choices/1/destroy_nations/0", R"("Shu")")
                  .fails("post_battle_choices[1].destroy_nations[0]", "unknown nation"));
  EXPECT_TRUE(war_with("/events/0/3", R"(["ChangeCity", ["cities", "Mil"], {}])")
                  .warns("events[0][3]", "the map has no city `Mil`"));
  EXPECT_TRUE(war_with("/events/0/3/1", R"("plum")").fails("events[0][3]", "unknown item"));
}

TEST(CampaignWorlds, OnlyANationCanOccupyOrPay) {
  Sample sample = world_sample().drop(raid_file, "/post_battle_choices/1/occupy_cities");
  EXPECT_TRUE(sample.set(war_file, "/world", R"({"id": "valley"})")
                  .fails("rewards.occupy_cities[0]", "names no `nation`"));
  EXPECT_TRUE(world_sample()
                  .drop(war_file, "/world/nation")
                  .drop(raid_file, "/rewards")
                  .drop(raid_file, "/post_battle_choices")
                  .fails("world.income_percent", "needs a `nation`"));
}

TEST(CampaignWorlds, AClaimOrACityWithoutAWorldIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/rewards/occupy_cities", R"(["Mill"])")
                  .warns("rewards.occupy_cities[0]", "no effect"));
  EXPECT_TRUE(Sample()
                  .set(campaign_file, "/scenarios/0/city", R"("Mill")")
                  .warns("scenarios[0].city", "no effect"));
}

TEST(CampaignWorlds, ABrokenWorldIsOneProblem) {
  EXPECT_TRUE(world_sample().put(valley_file, "[").fails("", "the file ends here"));
}

TEST(RowFlags, SetFlagIntroducesAFlagAndAFlagConditionNeedsOne) {
  EXPECT_TRUE(war_with("/events/2/2/1", R"("bandit_gone")")
                  .fails("events[2][2]", "did you mean `bandits_gone`?"));
  EXPECT_TRUE(war_with("/events/2/2/1", R"("ferry")").is_clean());
  Sample unset = world_sample().drop(war_file, "/events/2").drop(war_file, "/events/1");
  EXPECT_TRUE(
      unset.fails("briefing.conditional_lines[1].campaign_flags.bandits_gone", "unknown flag"));
  EXPECT_TRUE(
      unset.set(valley_file, "/initialEvents/0/1", R"(["SetFlag", "bandits_gone"])").is_clean());
}

TEST(RowFlags, AMisspeltSetFlagIsOneProblem) {
  EXPECT_TRUE(war_with("/events/1/3/0", R"("SetFlg")").fails("events[1][3]", "`SetFlag`"));
}

TEST(StoryCalendar, ACampaignsRowsFollowThoseOfItsWorld) {
  const Party party;
  const std::vector<EventRow> rows = party.events.rows();
  // The default rows, the world's own, one for its child, and the campaign's.
  ASSERT_EQ(rows.size(), 12U + 1 + 1 + 3);
  EXPECT_EQ(rows[12].priority, 500);
  EXPECT_EQ(rows[14].target, EventTarget::occupy_city);
  EXPECT_EQ(party.progress.world.last_event_id, 17);
  EXPECT_EQ(party.progress.world.date, (Date{190, 10}));
}

TEST(StoryCalendar, TakingANationsLastCityFiresBothTargetsBeforeAnyMonth) {
  Party party;
  party.win("raid").choose("halt");
  EXPECT_NE(party.city("Mill").nation, party_nation);
  EXPECT_THAT(targets_fired(party.step()),
              ElementsAre(EventTarget::occupy_city, EventTarget::destroy_nation));
  EXPECT_EQ(party.city("Mill").nation, party_nation);
  EXPECT_EQ(party.progress.world.find(NationId{2}), nullptr);
  EXPECT_EQ(party.progress.world.date, (Date{190, 10}));
  EXPECT_EQ(party.progress.inventory.consumables.at("bean"), 2);
  EXPECT_TRUE(party.progress.claims.empty());
}

TEST(StoryCalendar, AChoiceAddsItsClaimsAndADestroyedNationLeavesItsOtherCitiesNeutral) {
  Party party;
  party.win("raid").choose("press");
  EXPECT_THAT(targets_fired(party.step()),
              ElementsAre(EventTarget::occupy_city, EventTarget::destroy_nation,
                          EventTarget::occupy_city, EventTarget::destroy_nation));
  EXPECT_EQ(party.city("Port").nation, party_nation);
  EXPECT_EQ(party.city("Steppe").nation, NationId::none);
  EXPECT_EQ(party.progress.world.nations.size(), 1U);
}

TEST(StoryCalendar, AReplayClaimsNothing) {
  Party party;
  const campaign::Progress before = party.win("raid").choose("halt").wait_for_camp().progress;
  EXPECT_TRUE(party.win("raid").progress == before);
}

TEST(StoryCalendar, TheMonthsBetweenTwoBattlesPassOneByOne) {
  Party party;
  party.win("raid").choose("halt").step();
  std::vector<Date> dates;
  while (campaign::stage_of(party.progress) == campaign::Stage::calendar) {
    const std::vector<EventTarget> fired = targets_fired(party.step());
    EXPECT_EQ(fired.at(0), EventTarget::pre_month);
    EXPECT_EQ(fired.back(), EventTarget::month);
    dates.push_back(party.progress.world.date);
  }
  EXPECT_THAT(dates, ElementsAre(Date{190, 11}, Date{190, 12}, Date{191, 1}, Date{191, 2}));
  EXPECT_EQ(party.progress.world.bets.size(), 1U);
  EXPECT_EQ(party.progress.world.officers.back().name, "Cao Pi");
}

TEST(StoryCalendar, AFlagSetByOneRowOpensAnother) {
  Party party;
  EXPECT_EQ(party.step().gold_granted, 0);
  party.win("raid").choose("halt").step();
  EXPECT_EQ(party.progress.flags.at("bandits_gone"), FlagValue(true));
  const int before = party.progress.gold;
  party.step();
  EXPECT_EQ(party.progress.gold, before + 7);
}

TEST(StoryCalendar, ThePartysShareOfTheTaxesGoesFromTheTreasuryToItsPurse) {
  const auto after_taxes = [](std::string_view percent) {
    Party party(
        war_with("/world/income_percent", percent)
            .set(valley_file, "/ignoreDefaultEvents", "true")
            .set(valley_file, "/events", R"([["MONTH", 1, true, ["ProcessIncome", "gold"]]])"));
    party.step();
    return std::pair(party.progress.gold, party.progress.world.find(party_nation)->treasury.gold);
  };
  // 150000 people x 2000/10000 commerce x 150/200 trust / 30 = 750; x 1.0125 for security, x 7/6 in
  // the capital and x 15/20 tax make 664.
  const int treasury = after_taxes("0").second;
  EXPECT_EQ(after_taxes("0").first, 0);
  EXPECT_EQ(after_taxes("10"), std::pair(66, treasury - 66));
  EXPECT_EQ(after_taxes("100"), std::pair(664, treasury - 664));
}

TEST(StoryCalendar, ASaveWithoutAWorldAdoptsOneAsItsVictoriesLeftItAndIsPaidNothing) {
  Party party;
  party.win("raid").choose("press").wait_for_camp();
  const std::string file =
      without_value(pack::write_save_file({.progress = party.progress}), "/world");
  const campaign::Progress bare = pack::read_save_file(file, *party.pack).save.value().progress;
  EXPECT_TRUE(bare.world.cities.empty());
  EXPECT_EQ(bare.world.start_year, 190);

  const auto adopted = campaign::adopt_world(bare, {}, *party.pack, numbered_seed(2));
  ASSERT_TRUE(adopted) << adopted.error();
  const campaign::Progress& progress = adopted->progress;
  EXPECT_EQ(progress.world.date, (Date{191, 2}));
  EXPECT_EQ(progress.world.nations.size(), 1U);
  EXPECT_EQ(progress.world.cities.at(2).nation, party_nation);
  EXPECT_EQ(progress.gold, party.progress.gold);
  EXPECT_EQ(progress.inventory, party.progress.inventory);

  // The world's rows come with it; the campaign's are the file's to bring.
  EXPECT_EQ(adopted->events.size(), 12U + 1);
}

}  // namespace
}  // namespace guandu::test

#include "shared/world/founding.hpp"

#include "realm.hpp"
#include "shared/world/month.hpp"

namespace guandu::world::test {
namespace {

EventRow row_noting(const std::string& text, const std::string& condition = "true") {
  return {.id = 99, .condition = condition, .actions = '[' + note(text) + ']'};
}

TEST(Founding, SizesACityByItsLevel) {
  // Pop, commerce, security and walls: the start, then the maximum.
  const std::vector<std::vector<int>> by_level{
      {5000, 100'000, 100, 2000, 100, 2000, 500, 4000},
      {5000, 100'000, 100, 2000, 100, 2000, 500, 4000},
      {10'000, 100'000, 100, 2000, 100, 2000, 1000, 10'000},
      {50'000, 210'000, 1000, 4000, 1000, 2000, 1000, 4000},
      {100'000, 290'000, 1000, 6000, 1000, 4000, 2000, 6000},
      {100'000, 390'000, 1000, 8000, 1000, 6000, 3000, 8000},
      {150'000, 490'000, 1000, 10'000, 1000, 8000, 4000, 10'000},
      {150'000, 620'000, 1000, 12'000, 1000, 10'000, 5000, 12'000}};
  for (int level = 1; level <= 8; ++level) {
    const City city = new_city(ye, {.level = level});
    std::vector<int> sizes;
    for (const Gauge& gauge : {city.pop, city[Work::comm], city[Work::secu], city[Work::wall]}) {
      sizes.insert(sizes.end(), {gauge.value, gauge.max});
    }
    EXPECT_EQ(sizes, by_level[level - 1]);
    EXPECT_TRUE(city[Work::agri] == city[Work::comm] && city[Work::def] == city[Work::wall]);
  }
}

TEST(Founding, MakesTheFirstCityThatANationCanHaveItsCapital) {
  WorldScenario scenario = tiny_scenario();
  scenario.nations.push_back(
      {.name = "Jin", .gold = -5, .level = 99, .cities = {"Atlantis", "Ye", "Qiang", "Hulao"}});
  Realm realm(scenario);
  const Nation& jin = realm.at(NationId{4});
  EXPECT_EQ(std::tuple(jin.capital, jin.level, jin.treasury.gold), std::tuple(qiang, 7, 0));
  EXPECT_EQ(realm.at(ye).nation, wei);
  EXPECT_EQ(realm.at(shu).capital, luoyang);
  EXPECT_THAT(realm.faults(), IsEmpty());
}

TEST(Founding, CrownsTheHighestStatTotalWhereNobodyRules) {
  WorldScenario scenario = tiny_scenario();
  scenario.officers[3].rank = 1;
  Realm realm(scenario);
  EXPECT_EQ(std::tuple(realm.at(guan_yu).rank, realm.at(liu_bei).rank), std::tuple(12, 1));
}

TEST(Founding, PutsTheDefaultRowsBeforeTheFilesOwn) {
  WorldScenario scenario = tiny_scenario_with_default_rows();
  scenario.timeline.events = {row_noting("own")};
  const std::vector<EventRow> rows = Realm(scenario).events.rows();
  EXPECT_EQ(rows.back().id, 13);
  EXPECT_THAT(rows.back().actions, HasSubstr("own"));
  scenario.timeline.default_events = false;
  EXPECT_THAT(Realm(scenario).events.rows(), ElementsAre(Field(&EventRow::id, 1)));
}

TEST(Founding, RunsInitialEventsOnceInOrderAndNoMonthRow) {
  WorldScenario scenario = tiny_scenario();
  scenario.history = {"long ago"};
  scenario.timeline.events = {row_noting("January", R"(["Date", "==", 180, 1])")};
  scenario.timeline.initial_events = {row_noting("first", R"(["RemainNation", "==", 3])"),
                                      row_noting("never", "false"), row_noting("second")};
  Realm realm(scenario);
  turn_month(realm);
  EXPECT_EQ(realm.news(), "long ago|first|second|");
  EXPECT_EQ(realm.events.size(), 1U);
}

TEST(Founding, HaltsAtABadInitialEvent) {
  WorldScenario scenario = tiny_scenario();
  scenario.timeline.initial_events = {{.condition = "true", .actions = R"([["DeleteEvent"]])"}};
  EXPECT_THROW(Realm{scenario}, Halt);
}

TEST(Founding, DefersChildrenByARowForEachYearOfBirth) {
  WorldScenario scenario = tiny_scenario();
  scenario.officers.insert(
      scenario.officers.end(),
      {{.name = "Just of age", .birth = 166},
       {.name = "Younger", .birth = 168},
       {.name = "Heir", .nation = "Wei", .city = "Ye", .rank = 9, .birth = 167},
       {.name = "Local", .rank = 3, .birth = 167, .death = 222, .local = true}});
  Realm realm(scenario);
  EXPECT_THAT(realm.events.rows(),
              ElementsAre(Field(&EventRow::condition, R"(["Date",">=",181,1])"),
                          Field(&EventRow::condition, R"(["Date",">=",182,1])")));
  while (realm.world.date < Date{180, 12}) turn_month(realm);
  EXPECT_THAT(realm.world.officers, SizeIs(8));

  turn_month(realm);
  const Officer& heir = realm.at(OfficerId{9});
  EXPECT_EQ(std::tuple(heir.nation, heir.city, heir.rank, heir.age), std::tuple(wei, ye, 1, 14));
  const Officer& local = realm.at(OfficerId{10});
  EXPECT_EQ(std::tuple(local.kind, local.age, local.death_year),
            std::tuple(OfficerKind::local, 14, 222));
  EXPECT_EQ(realm.events.size(), 1U);
}

TEST(Founding, UnderAnotherTimelineKeepsAgesAndYearsToLive) {
  Realm realm(with_timeline(
      tiny_scenario(), {.start_year = 2020, .default_events = false, .events = {row_noting("x")}}));
  EXPECT_EQ(realm.world.start_year, 2020);
  EXPECT_EQ(std::tuple(realm.at(cao_cao).age, realm.at(cao_cao).death_year), std::tuple(25, 2140));
  EXPECT_EQ(realm.events.size(), 1U);
}

}  // namespace
}  // namespace guandu::world::test

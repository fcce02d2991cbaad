// The draws that these tests expect were worked out apart from the rules, with Python's hashlib.
#include "realm.hpp"

namespace guandu::world::test {
namespace {

// A digit for each city.
std::string fortunes_of(const World& world) {
  std::string digits;
  for (const City& city : world.cities) digits += std::to_string(static_cast<int>(city.fortune));
  return digits;
}

using RandomizeCityTradeRate = ActionTest;

TEST_F(RandomizeCityTradeRate, OpensMarketsMoreOftenInLargerCities) {
  run(R"(["RandomizeCityTradeRate"])");
  std::vector<int> rates;
  rates.reserve(world.cities.size());
  for (const City& city : world.cities) rates.push_back(city.trade.value_or(0));
  EXPECT_THAT(rates, ElementsAre(104, 96, 0, 95, 0, 99, 97));
}

using RaiseDisaster = ActionTest;

// Puyang's security of 1/6 gives 0.8 + 0.15 × (1/6) / 0.8 = 0.83125.
TEST_F(RaiseDisaster, RavagesACityAndHurtsSomeOfThoseInIt) {
  world.date = {184, 1};
  at(dun).crew = at(xu_shu).crew = 1000;
  at(dun).train = 50;
  at(dun).morale = 100;
  at(xun_yu).injury = 75;
  run(R"(["RaiseDisaster"])");
  EXPECT_EQ(fortunes_of(world), "0300000");
  EXPECT_THAT(figures(puyang), ElementsAre(83'125, 42, 831, 831, 831, 2494, 2494));
  EXPECT_EQ(std::tuple(at(dun).injury, at(dun).crew, at(dun).train, at(dun).morale),
            std::tuple(6, 980, 49, 98));
  EXPECT_EQ(at(xun_yu).injury, 80);
  EXPECT_EQ(std::tuple(at(xu_shu).injury, at(xu_shu).crew), std::tuple(0, 1000));
  EXPECT_EQ(news(), "Bitter cold grips Puyang.|");
}

// 1.01 + 0.04 × (1/4) / 0.8 = 1.0225.
TEST_F(RaiseDisaster, MayBringAGoodHarvestInstead) {
  world.date = {184, 7};
  run(R"(["RaiseDisaster"])");
  EXPECT_EQ(fortunes_of(world), "0000001");
  EXPECT_THAT(figures(wan), ElementsAre(102'250, 51, 1023, 1023, 1023, 2045, 2045));
  EXPECT_THAT(world.officers, Each(Field(&Officer::injury, 0)));
}

TEST_F(RaiseDisaster, GivesAllItsCitiesOneFortuneOfTheSeason) {
  const World untouched = world;
  for (const auto& [date, fortunes] :
       std::vector<std::pair<Date, std::string>>{{{184, 4}, "0000000"},
                                                 {{185, 4}, "6000600"},
                                                 {{185, 7}, "0080000"},
                                                 {{185, 10}, "0003003"},
                                                 {{186, 4}, "0005000"},
                                                 {{189, 1}, "0004000"},
                                                 {{192, 4}, "7000000"},
                                                 {{198, 1}, "0000090"},
                                                 {{208, 7}, "0100010"}}) {
    world = untouched;
    world.date = date;
    run(R"(["RaiseDisaster"])");
    EXPECT_EQ(fortunes_of(world), fortunes) << date.year << '/' << date.month;
  }
}

TEST_F(RaiseDisaster, OnlyClearsFortunesInTheFirstThreeYearsAndOutsideItsFourMonths) {
  const std::vector<City> untouched = world.cities;
  world.start_year = 182;
  for (world.date = {182, 1}; world.date.year < 200; world.date = month_after(world.date)) {
    if (world.date.year >= 185 && world.date.month % 3 == 1) continue;
    at(ye).fortune = Fortune::flood;
    run(R"(["RaiseDisaster"])");
    ASSERT_TRUE(world.cities == untouched) << world.date.year << '/' << world.date.month;
  }
}

struct ChangeCity : ActionTest {
  // Of Wan's 1000 agriculture, which can rise to 6000.
  int agri_after(const std::string& change) {
    at(wan)[Work::agri].value = 1000;
    run(R"(["ChangeCity", "all", {"agri": )" + change + "}]");
    return at(wan)[Work::agri].value;
  }

  std::string cities_reached_by(const std::string& target) {
    run(R"(["ChangeCity", null, {"trust": 0}], ["ChangeCity", )" + target + R"(, {"trust": 1}])");
    std::string digits;
    for (const City& city : world.cities) digits += std::to_string(city.trust.value);
    return digits;
  }
};

TEST_F(ChangeCity, PicksCitiesByOwnerNameOrId) {
  EXPECT_EQ(cities_reached_by("null"), "1111111");
  EXPECT_EQ(cities_reached_by(R"("all")"), "1111111");
  EXPECT_EQ(cities_reached_by(R"("free")"), "0000110");
  EXPECT_EQ(cities_reached_by(R"("occupied")"), "1111001");
  EXPECT_EQ(cities_reached_by(R"(["cities", "Wan", 2, "Atlantis", 99])"), "0100001");
}

TEST_F(ChangeCity, SetsByAnIntegerAndMultipliesByAFloat) {
  EXPECT_EQ(agri_after("2"), 2);
  EXPECT_EQ(agri_after("2.0"), 2000);
  EXPECT_EQ(agri_after("0.0005"), 1);
}

TEST_F(ChangeCity, KeepsTheDecimalsOfAnOperandButRoundsAPercentage) {
  EXPECT_EQ(agri_after(R"("+10.5")"), 1011);
  EXPECT_EQ(agri_after(R"("-10.6")"), 989);
  EXPECT_EQ(agri_after(R"("*1.5")"), 1500);
  EXPECT_EQ(agri_after(R"("/0.4")"), 2500);
  EXPECT_EQ(agri_after(R"("70%")"), 4200);
  EXPECT_EQ(agri_after(R"("70.5%")"), 4260);
}

TEST_F(ChangeCity, ClampsToTheFieldsRange) {
  for (const char* change : {R"("150%")", "99999999999999999999", "1e300", R"("/0.000001")",
                             R"("*99999999999999999999999")", "2147483648"}) {
    EXPECT_EQ(agri_after(change), 6000) << change;
  }
  for (const char* change : {"-5", R"("-1001")", "1e-300"}) EXPECT_EQ(agri_after(change), 0);
}

TEST_F(ChangeCity, ReachesEveryFigureAndDoesSumsWithTrust) {
  run(R"(["ChangeCity", "all", {"pop": "50%", "trust": "*1.5", "agri": 1, "comm": 2, "secu": 3,
                                "def": 4, "wall": 5}])");
  EXPECT_THAT(figures(wan), ElementsAre(145'000, 75, 1, 2, 3, 4, 5));
  run(R"(["ChangeCity", "all", {"trust": "+40"}])");
  EXPECT_EQ(at(wan).trust.value, 100);
}

TEST_F(ChangeCity, SetsOrClosesAMarket) {
  run(R"(["ChangeCity", "all", {"trade": null}], ["ChangeCity", ["cities", 1], {"trade": 97}],
         ["ChangeCity", ["cities", 2], {"trade": 500}])");
  EXPECT_EQ(at(ye).trade, 97);
  EXPECT_EQ(at(puyang).trade, 105);
  EXPECT_EQ(at(wan).trade, std::nullopt);
}

}  // namespace
}  // namespace guandu::world::test

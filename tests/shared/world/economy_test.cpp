#include "shared/world/actions/economy.hpp"

#include "realm.hpp"
#include "shared/world/officers.hpp"

namespace guandu::world::test {
namespace {

using ProcessIncome = ActionTest;

// Wan yields 100000 × 1000/6000 × 150/200 / 30 × 1.025 × 4/3 = 569.4, of which 15/20 is 427.
// Ye and Puyang yield 368.2 and 317.7. Everyone who serves earns 1400.
TEST_F(ProcessIncome, TaxesCommerceForGoldAndPaysSalaries) {
  run(R"(["ProcessIncome", "gold"])");
  EXPECT_EQ(at(wu).treasury, (Purse{10'000 + 427 - 1400, 10'000}));
  EXPECT_EQ(at(wei).treasury.gold, 10'000 + 514 - 4200);
  EXPECT_EQ(at(sun_jian).purse, (Purse{2400, 1000}));
  EXPECT_EQ(at(xu_shu).purse, (Purse{1000, 1000}));
  EXPECT_THAT(news(), HasSubstr("Taxes"));
}

// The walls add 2000 × 2000/6000 / 3 × 1.025 × 4/3 = 303.7.
TEST_F(ProcessIncome, TaxesAgricultureAndWallsForRice) {
  at(wan)[Work::comm].value = 0;
  run(R"(["ProcessIncome", "rice"])");
  EXPECT_EQ(at(wu).treasury, (Purse{10'000, 10'000 + 655 - 1400}));
  EXPECT_EQ(at(sun_jian).purse, (Purse{1000, 2400}));
}

TEST_F(ProcessIncome, GainsFivePercentForEachPostHolderWhoIsPresent) {
  serve(at(dun), wei, 4);
  serve(at(xun_yu), wei, 3);
  at(xun_yu).city = ye;
  run(R"(["ProcessIncome", "gold"])");
  EXPECT_EQ(at(wei).treasury.gold, 10'000 + 526 - 4200);
}

TEST_F(ProcessIncome, GetsNothingFromACityThatIsCutOff) {
  at(puyang).supplied = false;
  run(R"(["ProcessIncome", "gold"])");
  EXPECT_EQ(at(wei).treasury.gold, 10'000 + 276 - 4200);
}

TEST_F(ProcessIncome, FollowsTheTaxAndTheBill) {
  at(wu).tax = 30;
  at(wu).bill = 50;
  run(R"(["ProcessIncome", "gold"])");
  EXPECT_EQ(at(wu).treasury.gold, 10'000 + 854 - 700);
  EXPECT_EQ(at(sun_jian).purse.gold, 1700);
}

TEST_F(ProcessIncome, CutsSalariesInProportionToKeepTheTreasurysFloor) {
  at(wei).treasury.gold = 1686;
  at(xun_yu).dedication = 3600;
  at(wu).treasury.rice = 2000;
  at(shu).treasury.rice = 0;
  run(R"(["ProcessIncome", "gold"], ["ProcessIncome", "rice"])");
  EXPECT_EQ(at(wei).treasury.gold, 0);
  EXPECT_EQ(at(dun).purse.gold, 1700);
  EXPECT_EQ(at(xun_yu).purse.gold, 1800);
  EXPECT_EQ(at(wu).treasury.rice, 2000);
  EXPECT_EQ(at(sun_jian).purse.rice, 1655);
  EXPECT_EQ(at(shu).treasury.rice, 2000);
  EXPECT_EQ(at(liu_bei).purse.rice, 1000);
}

TEST_F(ProcessIncome, NeverDividesByZero) {
  at(wu).level = 0;
  at(sun_jian).kind = OfficerKind::leader;
  at(ye).works = {};
  run(R"(["ProcessIncome", "gold"])");
  EXPECT_EQ(at(wu).treasury.gold, 10'320);
  EXPECT_EQ(at(wei).treasury.gold, 10'000 + 238 - 4200);
}

TEST_F(ProcessIncome, SharesAPatronsGoldWithTheParty) {
  patron = {wu, 10};
  run(R"(["ProcessIncome", "gold"], ["ProcessIncome", "rice"])");
  EXPECT_EQ(ledger.gold_granted, 43);
  EXPECT_EQ(at(wu).treasury, (Purse{9027 - 43, 9255}));
}

TEST(Salary, RisesWithTheRootOfDedicationForThirtyGrades) {
  std::vector<int> salaries;
  for (const int dedication : {0, 100, 101, 2500, 2501, 90'000, 999'999'999}) {
    salaries.push_back(salary_of({.dedication = dedication}));
  }
  EXPECT_THAT(salaries, ElementsAre(400, 600, 800, 1400, 1600, 6400, 6400));
}

using ProcessSemiAnnual = ActionTest;

// 5000 + 100000 × (1 + 0.075 + 0.075 × 990/4000 / 10), and works × 0.99 × 1.025.
TEST_F(ProcessSemiAnnual, GrowsACityAsItsTaxAllows) {
  at(wan).dead = 900;
  at(shu).tax = 30;
  run(R"(["ProcessSemiAnnual", "gold"])");
  EXPECT_THAT(figures(wan), ElementsAre(112'686, 55, 1015, 1015, 1015, 2030, 2030));
  EXPECT_THAT(figures(chenliu), ElementsAre(105'000, 40, 941, 941, 941, 1881, 1881));
  EXPECT_EQ(at(wan).dead, 0);
}

TEST_F(ProcessSemiAnnual, DecaysACutOffCityOnceAndANeutralOneTwice) {
  at(qiang).trust.value = 7;
  at(puyang).supplied = false;
  run(R"(["ProcessSemiAnnual", "gold"])");
  EXPECT_THAT(figures(puyang), ElementsAre(100'000, 50, 990, 990, 990, 2970, 2970));
  EXPECT_THAT(figures(qiang), ElementsAre(50'000, 50, 980, 980, 980, 980, 980));
}

TEST_F(ProcessSemiAnnual, ShrinksLargerHoardsOfItsResourceFaster) {
  for (const auto& [held, by_officer, by_nation] :
       std::vector<std::array<int, 3>>{{1000, 1000, 1000},
                                       {1001, 991, 991},
                                       {10'000, 9900, 9900},
                                       {10'001, 9701, 9701},
                                       {100'000, 97'000, 97'000},
                                       {100'001, 97'001, 95'001}}) {
    at(dun).purse = at(wei).treasury = {held, held};
    run(R"(["ProcessSemiAnnual", "rice"])");
    EXPECT_EQ(at(dun).purse, (Purse{held, by_officer})) << held;
    EXPECT_EQ(at(wei).treasury, (Purse{held, by_nation})) << held;
  }
}

using ProcessWarIncome = ActionTest;

TEST_F(ProcessWarIncome, TurnsCasualtiesIntoGoldAndPeople) {
  for (const CityId id : {wan, puyang, chenliu, qiang}) at(id).dead = 1005;
  at(puyang).supplied = false;
  at(shu).level = 0;
  run(R"(["ProcessWarIncome"])");
  EXPECT_EQ(at(wu).treasury.gold, 10'101);
  EXPECT_EQ(at(wei).treasury.gold, 10'000);
  EXPECT_EQ(at(shu).treasury.gold, 10'000);
  EXPECT_EQ(at(puyang).pop.value, 100'201);
  EXPECT_EQ(at(qiang).pop.value, 50'201);
  EXPECT_THAT(world.cities, Each(Field(&City::dead, 0)));
}

TEST_F(ProcessWarIncome, DoesNotOverfillACity) {
  at(wan).dead = 5'000'000;
  run(R"(["ProcessWarIncome"])");
  EXPECT_EQ(at(wan).pop.value, 290'000);
}

using UpdateCitySupply = ActionTest;

TEST_F(UpdateCitySupply, WearsDownWhatHasNoRoadToItsCapital) {
  give(wei, {hulao});
  for (const OfficerId id : {dun, guan_yu}) {
    at(id).city = hulao;
    at(id).crew = 1000;
    at(id).train = 60;
    at(id).morale = 80;
  }
  at(puyang).supplied = false;
  run(R"(["UpdateCitySupply"])");
  for (const City& city : world.cities) EXPECT_EQ(city.supplied, city.id != hulao) << city.name;
  EXPECT_THAT(figures(hulao), ElementsAre(9000, 45, 90, 90, 90, 900, 900));
  EXPECT_EQ(std::tuple(at(dun).crew, at(dun).train, at(dun).morale), std::tuple(950, 57, 76));
  EXPECT_EQ(at(guan_yu).crew, 1000);
  EXPECT_EQ(at(puyang).pop.value, 100'000);
}

TEST_F(UpdateCitySupply, LosesACutOffCityOnceItsTrustIsBelowThirty) {
  give(wei, {hulao});
  at(hulao).trust.value = 33;
  at(hulao).officer_lock = true;
  at(dun).city = hulao;
  serve(at(dun), wei, 4);
  run(R"(["UpdateCitySupply"])");
  EXPECT_EQ(at(hulao).nation, wei);
  run(R"(["UpdateCitySupply"])");
  EXPECT_EQ(at(hulao).nation, nobody);
  EXPECT_FALSE(at(hulao).officer_lock);
  EXPECT_EQ(at(dun).rank, 1);
  EXPECT_THAT(news(), HasSubstr("Hulao, cut off"));
}

}  // namespace
}  // namespace guandu::world::test

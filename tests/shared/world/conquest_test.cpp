#include "realm.hpp"
#include "shared/conquest/month.hpp"
#include "shared/conquest/offers.hpp"
#include "tests/support/files.hpp"

namespace guandu::world::test {
namespace {

using conquest::Siege;
using conquest::SiegeResult;

// Chenliu's garrison is one company of 4000, as is Wan's.
struct War : RealmTest {
  using enum Rejection;

  War() {
    at(dun).crew = 5000;
    at(dun).train = at(dun).morale = 70;
    at(guan_yu).crew = 2000;
  }
  void TearDown() override { EXPECT_THAT(faults(), IsEmpty()); }

  conquest::Marches marches(const std::vector<Order>& orders) const {
    return conquest::marches_of(world, orders);
  }
  conquest::Armies armies(const LevyClasses& classes = {}) const {
    return conquest::armies_of(world, marches({{dun, Attack{chenliu}}}).sieges.at(0), classes,
                               *defs);
  }
  conquest::MonthReport play(const std::vector<Order>& orders,
                             const std::map<CityId, SiegeResult>& fought = {}) {
    return conquest::play_month(*this, {}, {orders, fought, {wei}});
  }
};

using Marching = War;

TEST_F(Marching, JoinsANationsAttacksOnOneCityIntoOneArmy) {
  at(xun_yu).crew = 500;
  const auto sieges = marches({{dun, Attack{chenliu}}, {xun_yu, Attack{chenliu, true}}}).sieges;
  ASSERT_THAT(sieges, SizeIs(1));
  EXPECT_THAT(sieges[0].attackers, ElementsAre(dun, xun_yu));
  EXPECT_THAT(sieges[0].defenders, ElementsAre(guan_yu));
  EXPECT_TRUE(sieges[0].in_person);
}

TEST_F(Marching, HasNoPlaceForASixthOfficer) {
  std::vector<Order> orders{{dun, Attack{chenliu}}};
  while (orders.size() < 6) orders.push_back({add_officer(wei, puyang, 1000), Attack{chenliu}});
  EXPECT_THAT(marches(orders).sieges.at(0).attackers, SizeIs(5));
  EXPECT_THAT(marches(orders).refused, ElementsAre(std::pair(orders.back().officer, army_full)));
  for (const Order& order : orders) at(order.officer).troop = dun;
  EXPECT_THAT(marches({orders.front()}).sieges.at(0).attackers, SizeIs(5));
}

TEST_F(Marching, GivesAContestedCityToTheFirstOrder) {
  const auto both = marches({{dun, Attack{wan}}, {guan_yu, Attack{wan}}});
  EXPECT_THAT(both.sieges, ElementsAre(Field(&Siege::attacker, wei)));
  EXPECT_THAT(both.refused, ElementsAre(std::pair(guan_yu, city_contested)));
}

TEST_F(Marching, TakesATroopsMembersWhoArePresentAndNotEngagedAlready) {
  const OfficerId member = add_officer(wei, puyang, 1000);
  at(cao_cao).crew = 1000;
  for (const OfficerId id : {cao_cao, dun, xun_yu, member}) at(id).troop = xun_yu;
  const auto all = marches({{dun, Attack{wan}}, {xun_yu, Attack{chenliu}}, {member, Attack{wan}}});
  EXPECT_THAT(all.sieges, ElementsAre(Field(&Siege::attackers, ElementsAre(dun)),
                                      Field(&Siege::attackers, ElementsAre(member))));
  EXPECT_THAT(all.refused, ElementsAre(std::pair(member, officer_engaged)));
}

TEST_F(Marching, LeavesTheHomeCityToThoseWhoStay) {
  EXPECT_THAT(marches({{dun, Attack{chenliu}}, {guan_yu, Attack{puyang}}}).sieges,
              AllOf(SizeIs(2), Each(Field(&Siege::defenders, IsEmpty()))));
}

TEST_F(Marching, MeetsTheFourLargestCrewsOfTheOwner) {
  std::vector<OfficerId> extras;
  for (const int crew : {500, 3000, 600, 700}) extras.push_back(add_officer(shu, chenliu, crew));
  add_officer(wu, chenliu, 5000);
  EXPECT_THAT(marches({{dun, Attack{chenliu}}}).sieges.at(0).defenders,
              ElementsAre(extras[1], guan_yu, extras[3], extras[2]));
}

TEST_F(Marching, CannotSpendTheTreasurysRiceTwice) {
  at(xun_yu).crew = 5000;
  at(dun).purse.rice = at(xun_yu).purse.rice = 0;
  at(wei).treasury.rice = 99;
  EXPECT_THAT(marches({{dun, Attack{chenliu}}, {xun_yu, Attack{wan}}}).refused,
              ElementsAre(std::pair(xun_yu, cannot_pay)));
}

using Levies = War;

TEST_F(Levies, TurnAnOfficerAndCrewIntoAUnit) {
  at(dun).war_speciality = "fire";
  EXPECT_EQ(armies({"lord", "brawler", "sage", "guard"})[0].at(0).levy,
            (battle::Levy{Team::player, "Dun", "brawler", {{25, 8, 15, 7, 8, 6}}, "fire"}));
}

TEST_F(Levies, FightAsTheClassOfTheirBestStat) {
  const LevyClasses classes{"lord", "brawler", "sage"};
  EXPECT_EQ(conquest::class_of(at(xun_yu), classes), "sage");
  EXPECT_EQ(conquest::class_of(at(cao_cao), classes), "lord");
  EXPECT_EQ(conquest::class_of(at(liu_bei), classes), "lord");
}

TEST_F(Levies, MakeAGarrisonOfDefenceAndWalls) {
  const auto companies = [&](CityId id, std::size_t places) {
    const conquest::Garrison garrison = conquest::garrison_of(at(id), places);
    return std::pair(garrison.companies, garrison.soldiers_each);
  };
  EXPECT_EQ(companies(chenliu, 5), std::pair(1, 4000));
  EXPECT_EQ(companies(ye, 5), std::pair(2, 5000));
  EXPECT_EQ(companies(ye, 1), std::pair(1, 10'000));
  at(ye)[Work::def].value = 199;
  at(ye)[Work::wall].value = 0;
  EXPECT_EQ(companies(ye, 5), std::pair(0, 0));
}

TEST_F(Levies, TakeABattlefieldsPlacesAndBringTheirWoundsBack) {
  const auto loaded = pack::load(guandu::test::small_pack_files()).pack;
  ASSERT_NE(loaded, nullptr);
  const Scenario& field = loaded->scenarios.at("walled_city");
  battle::State state = battle::open_battle(
      loaded, conquest::battle_between(armies(loaded->maps.at("han_china").classes), field.id, {}));

  ASSERT_THAT(state.units, SizeIs(3));
  std::array<std::vector<Cell>, 2> places;
  for (const Deployment& place : field.deployments) {
    places[index_of(place.team)].push_back(place.position.value());
  }
  const auto seen = [&](std::size_t index) {
    const battle::Unit& unit = state.units[index];
    return std::tuple(unit.team(), unit.position(), unit.status.hp);
  };
  EXPECT_EQ(seen(0), std::tuple(Team::player, places[0][0], 25));
  EXPECT_EQ(seen(1), std::tuple(Team::enemy, places[1][0], 10));
  EXPECT_EQ(seen(2), std::tuple(Team::enemy, places[1][1], 20));

  state.units[0].status.hp = 20;
  state.units[2].status.hp = 0;
  EXPECT_FALSE(conquest::result_of(state).captured);
  state.flow.winner = Team::player;
  const SiegeResult result = conquest::result_of(state);
  EXPECT_TRUE(result.captured);
  EXPECT_THAT(result.lost, ElementsAre(ElementsAre(200), ElementsAre(0, 1000)));
}

using Sieges = War;

TEST_F(Sieges, TakeABattleRoomsLossesFromCrewsAndWalls) {
  const auto report = play({{dun, Attack{chenliu}}}, {{chenliu, {false, {{{200}, {500, 250}}}}}});
  EXPECT_EQ(std::tuple(at(dun).crew, at(dun).city, at(guan_yu).crew),
            std::tuple(4000, puyang, 1000));
  EXPECT_THAT(figures(chenliu), ElementsAre(100'000, 50, 1000, 1000, 1000, 1500, 1500));
  EXPECT_EQ(std::tuple(at(chenliu).dead, at(chenliu).nation), std::tuple(3000, shu));
  EXPECT_EQ(at(dun).purse.rice, 1000 - 50 - 40);
  EXPECT_FALSE(report.clashes.at(0).playback);
  EXPECT_EQ(report.clashes[0].sides[1].losses, 2000);
  EXPECT_EQ(news(), "Chenliu holds out against Wei.|");
}

TEST_F(Sieges, MoveTheVictorsInAndLeaveTheRoutedWounded) {
  play({{dun, Attack{chenliu}}}, {{chenliu, {true, {{{0}, {1000, 1000}}}}}});
  EXPECT_EQ(std::tuple(at(chenliu).nation, at(dun).city), std::tuple(wei, chenliu));
  EXPECT_THAT(figures(chenliu), ElementsAre(100'000, 50, 700, 700, 700, 1000, 1000));
  // Of 20 injury, the month's upkeep has healed 10.
  EXPECT_EQ(std::tuple(at(guan_yu).city, at(guan_yu).crew, at(guan_yu).injury),
            std::tuple(luoyang, 0, 10));
}

// Dun has 125 HP and deals 41 to 50; the garrison has 100 HP and deals 28 to 35.
TEST_F(Sieges, AreAutoBattlesOtherwise) {
  const auto report = play({{dun, Attack{wan}}});
  const conquest::Clash& clash = report.clashes.at(0);
  ASSERT_TRUE(clash.playback);
  EXPECT_EQ(clash.playback->rounds, 3);
  EXPECT_EQ(at(wan).nation, wei);
  EXPECT_EQ(world.find(wu), nullptr);
  EXPECT_THAT(clash.sides[0].losses, within(2240, 2800));
  EXPECT_EQ(at(dun).crew, 5000 - clash.sides[0].losses);
  EXPECT_EQ(at(wan).dead, 4000 + clash.sides[0].losses);
}

TEST_F(Sieges, TakeAnUndefendedCityWithoutLoss) {
  at(wan)[Work::def].value = at(wan)[Work::wall].value = 0;
  play({{dun, Attack{wan}}});
  EXPECT_EQ(std::tuple(at(wan).nation, at(dun).crew), std::tuple(wei, 5000));
}

TEST_F(Sieges, BringNothingToANationThatFellEarlierInTheMonth) {
  at(sun_jian).crew = 1000;
  const auto report =
      play({{dun, Attack{wan}}, {sun_jian, Attack{chenliu}}}, {{wan, {true}}, {chenliu, {true}}});
  EXPECT_EQ(at(chenliu).nation, shu);
  EXPECT_FALSE(report.clashes.at(1).captured);
}

TEST_F(Sieges, ChargeRationsOnlyForThoseWhoMarchOnAnOrder) {
  at(xun_yu).crew = 1000;
  at(dun).troop = at(xun_yu).troop = xun_yu;
  play({{dun, Attack{wan}}, {xun_yu, Attack{chenliu}}}, {{wan, {}}, {chenliu, {}}});
  // Ten for the march, and ten for the month's upkeep.
  EXPECT_EQ(at(xun_yu).purse.rice, 980);
}

using MonthsOrders = War;

TEST_F(MonthsOrders, CostNothingWhenRefusedAndAreReportedToPeopleOnly) {
  const auto report = play({{cao_cao, Move{wan}}, {xun_yu, Develop{}}, {liu_bei, Develop{}}});
  EXPECT_EQ(std::tuple(at(cao_cao).purse.gold, at(cao_cao).dedication), std::tuple(1000, 2500));
  EXPECT_EQ(at(luoyang)[Work::agri].value, 1035);
  using conquest::OrderReport;
  EXPECT_THAT(report.orders,
              ElementsAre(Field(&OrderReport::text, HasSubstr("Cao Cao: Move to Wan. Not done.")),
                          Field(&OrderReport::text,
                                "Xun Yu: Develop agriculture in Puyang (+45 agriculture).")));
  EXPECT_EQ(world.date, (Date{184, 6}));
}

TEST_F(MonthsOrders, LapseForThoseWhoMarchedOrLostTheirNation) {
  at(xun_yu).crew = 1000;
  at(dun).troop = at(xun_yu).troop = dun;
  play({{dun, Attack{wan}}, {xun_yu, Develop{}}, {sun_jian, Trade{100}}}, {{wan, {true}}});
  EXPECT_EQ(at(xun_yu).purse.gold, 1000);
  EXPECT_EQ(at(sun_jian).purse.gold, 1000);
}

using Offers = War;

TEST_F(Offers, DoNotDependOnTheSeed) {
  const auto offers = [&](const std::string& seed) {
    world.seed = seed;
    std::vector<std::tuple<std::string, std::string, std::optional<int>>> all;
    for (const Order& order : conquest::likely_orders(world, dun)) {
      const conquest::Offer offer = conquest::appraise({world, wei}, order, *defs);
      all.emplace_back(offer.summary, offer.effect, offer.percent);
    }
    return all;
  };
  const auto first = offers("secret");
  EXPECT_THAT(first, Contains(testing::FieldsAre("Hire Xu Shu", "", 50)));
  EXPECT_THAT(first,
              Contains(testing::FieldsAre("Attack Wan", "5,000 soldiers against 4,000", 100)));
  for (int seed = 0; seed < 10; ++seed) EXPECT_EQ(offers(std::to_string(seed)), first);
}

TEST_F(Offers, AreOnlyForTheNationsOwnOfficers) {
  const conquest::Agenda agenda{world, wei};
  for (const OfficerId id : {guan_yu, xu_shu, OfficerId{99}}) {
    EXPECT_EQ(agenda.check({id, Develop{}}), not_your_officer);
  }
}

TEST_F(Offers, RefuseAnAttackThatWouldCrowdOutAnother) {
  conquest::Agenda agenda{world, wei};
  while (agenda.orders.size() < 5) {
    agenda.orders.push_back({add_officer(wei, puyang, 1000), Attack{chenliu}});
  }
  EXPECT_EQ(agenda.check({dun, Attack{chenliu}}), army_full);
  EXPECT_EQ(agenda.check({dun, Attack{wan}}), allowed);
}

}  // namespace
}  // namespace guandu::world::test

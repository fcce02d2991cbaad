#include "shared/world/nations.hpp"

#include "realm.hpp"

namespace guandu::world::test {
namespace {

using UpdateNationLevel = ActionTest;

TEST_F(UpdateNationLevel, CountsCitiesOfLevelFourAndUp) {
  give(wu, {hulao});
  std::string levels;
  for (int cities = 1; cities <= 22; ++cities) {
    run(R"(["UpdateNationLevel"])");
    levels += std::to_string(at(wu).level);
    give(wu, {add_city(4, wan)});
  }
  EXPECT_EQ(levels, "1222333444555556666677");
}

TEST_F(UpdateNationLevel, NeverDemotes) {
  at(wu).level = 6;
  const World before = world;
  run(R"(["UpdateNationLevel"])");
  EXPECT_TRUE(world.nations == before.nations && world.officers == before.officers);
  EXPECT_EQ(news(), "");
}

TEST_F(UpdateNationLevel, PaysForTheNewLevelAndRewardsAnotherOfficerForEachOneGained) {
  at(wei).level = 0;
  at(cao_cao).unique_items = 4;
  at(add_officer(wei, ye)).kind = OfficerKind::local;
  run(R"(["UpdateNationLevel"])");
  EXPECT_EQ(at(wei).treasury, (Purse{12'000, 12'000}));
  EXPECT_EQ(at(cao_cao).points, 500);
  const auto holding = [](int items) { return Field(&Officer::unique_items, items); };
  EXPECT_THAT(officers_of(wei), ElementsAre(holding(4), holding(1), holding(1), holding(0)));
  EXPECT_THAT(news(), HasSubstr("Wei rises"));
}

// Weights of 70, 25 and 10; the draws are from Python's hashlib.
TEST_F(UpdateNationLevel, FavoursTheRulerAndThenTheChiefs) {
  at(dun).rank = 5;
  std::string lucky;
  for (int month = 1; month <= 12; ++month) {
    world.date.month = month;
    at(wei).level = 1;
    run(R"(["UpdateNationLevel"])");
    for (Officer& officer : world.officers) {
      if (std::exchange(officer.unique_items, 0) > 0) lucky += officer.name.front();
    }
  }
  EXPECT_EQ(lucky, "CDCDCDCCCCDC");
}

using RaiseNPCNation = ActionTest;

TEST_F(RaiseNPCNation, RaisesAnAverageNationInAFarOffMiddlingCity) {
  const CityId too_near = add_city(5, luoyang);
  const CityId too_large = add_city(7, qiang);
  const CityId far = add_city(6, hulao);
  run(R"(["RaiseNPCNation"])");
  for (const CityId id : {too_near, too_large, qiang}) EXPECT_EQ(at(id).nation, nobody);
  const Nation& raised_up = at(at(far).nation);
  EXPECT_EQ(std::tuple(raised_up.level, raised_up.capital), std::tuple(2, far));
  EXPECT_EQ(raised_up.treasury, (Purse{0, 2000}));
  EXPECT_THAT(figures(far), ElementsAre(100'000, 100, 1000, 1000, 1000, 2333, 2333));
  EXPECT_THAT(officers_of(raised_up.id),
              AllOf(ElementsAre(Field(&Officer::rank, 12), Field(&Officer::rank, 1)),
                    Each(Field(&Officer::kind, OfficerKind::local))));
  EXPECT_THAT(news(), HasSubstr(at(far).name));
}

TEST_F(RaiseNPCNation, PicksOneOfTwoNeighboursByTheSeed) {
  const CityId first = add_city(5, qiang);
  const CityId second = add_city(5, first);
  const World before = world;
  const auto first_rises = [&](int seed) {
    world = before;
    world.seed = std::to_string(seed);
    run(R"(["RaiseNPCNation"])");
    EXPECT_NE(at(first).nation == nobody, at(second).nation == nobody);
    return at(first).nation != nobody;
  };
  int firsts = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const bool rose = first_rises(seed);
    EXPECT_EQ(first_rises(seed), rose);
    firsts += rose ? 1 : 0;
  }
  EXPECT_THAT(firsts, within(1, 19));
}

TEST_F(RaiseNPCNation, FillsTheCityAndBringsTenOfficersInAnEmptyWorld) {
  for (const NationId nation : {wei, shu, wu}) disband(*this, nation);
  at(puyang).level = at(chenliu).level = 7;
  run(R"(["RaiseNPCNation"])");
  EXPECT_EQ(at(wan).nation, NationId{4});
  EXPECT_THAT(figures(wan), ElementsAre(290'000, 100, 6000, 6000, 4000, 6000, 6000));
  EXPECT_THAT(officers_of(at(wan).nation), SizeIs(10));
}

using BlockScoutAction = ActionTest;

TEST_F(BlockScoutAction, BlocksEveryNationAndMayFixThePolicy) {
  run(R"(["BlockScoutAction"])");
  EXPECT_THAT(world.nations, Each(Field(&Nation::scout_blocked, true)));
  EXPECT_FALSE(world.block_change_scout);
  run(R"(["BlockScoutAction", true], ["BlockScoutAction", null])");
  EXPECT_TRUE(world.block_change_scout);
}

using UnblockScoutAction = ActionTest;

TEST_F(UnblockScoutAction, UnblocksEveryNationAndMayFreeThePolicy) {
  run(R"(["BlockScoutAction", true], ["UnblockScoutAction"])");
  EXPECT_THAT(world.nations, Each(Field(&Nation::scout_blocked, false)));
  EXPECT_TRUE(world.block_change_scout);
  run(R"(["UnblockScoutAction", false])");
  EXPECT_FALSE(world.block_change_scout);
}

using ResetOfficerLock = ActionTest;

TEST_F(ResetOfficerLock, OpensEveryOfficeAgain) {
  at(shu).chief_lock = at(wan).officer_lock = true;
  run(R"(["ResetOfficerLock"])");
  EXPECT_FALSE(at(shu).chief_lock);
  EXPECT_FALSE(at(wan).officer_lock);
}

using Capture = RealmTest;

TEST_F(Capture, SacksTheCityAndSendsItsDefendersToTheirCapital) {
  at(guan_yu).rank = 4;
  at(guan_yu).post_city = at(xu_shu).city = chenliu;
  capture(*this, chenliu, wei);
  EXPECT_EQ(at(chenliu).nation, wei);
  EXPECT_THAT(figures(chenliu), ElementsAre(100'000, 50, 700, 700, 700, 1000, 1000));
  EXPECT_EQ(std::tuple(at(guan_yu).city, at(guan_yu).rank), std::tuple(luoyang, 1));
  EXPECT_EQ(at(xu_shu).city, chenliu);
  EXPECT_EQ(at(shu).treasury, (Purse{10'000, 10'000}));
  EXPECT_EQ(news(), "Wei takes Chenliu from Shu.|");
}

TEST_F(Capture, LeavesAPassWithHalfItsGreatestDefences) {
  capture(*this, hulao, shu);
  EXPECT_THAT(figures(hulao), ElementsAre(10'000, 50, 70, 70, 70, 5000, 5000));
}

TEST_F(Capture, MovesALostCapitalToTheMostPopulousCityAndHalvesTheTreasury) {
  give(shu, {qiang});
  at(qiang).pop.value = 100'001;
  capture(*this, luoyang, wei);
  EXPECT_EQ(at(shu).capital, qiang);
  EXPECT_EQ(at(liu_bei).city, qiang);
  EXPECT_EQ(at(shu).treasury, (Purse{5000, 5000}));
}

TEST_F(Capture, OfALastCityEndsTheNationAndPlundersIt) {
  at(sun_jian).troop = sun_jian;
  capture(*this, wan, wei);
  EXPECT_EQ(world.find(wu), nullptr);
  EXPECT_EQ(at(wan).nation, wei);
  EXPECT_EQ(at(sun_jian).nation, nobody);
  EXPECT_EQ(at(wei).treasury, (Purse{15'000, 14'000}));
  EXPECT_THAT(faults(), IsEmpty());
}

TEST_F(Capture, FiresOccupyCityAndThenDestroyNationBeforeTheCityChangesHands) {
  add_row(EventTarget::occupy_city, note("occupied"), R"(["RemainNation", "==", 3])");
  add_row(EventTarget::destroy_nation,
          note("destroyed") + R"(, ["ChangeCity", "free", {"trust": 9}])",
          R"(["RemainNation", "==", 2])");
  capture(*this, wan, wei);
  EXPECT_EQ(news(), "occupied|Wei takes Wan from Wu.|Wu is destroyed by Wei.|destroyed|");
  EXPECT_EQ(at(wan).trust.value, 9);
}

TEST_F(Capture, OfANeutralCityFiresOccupyCityWhileItIsStillNeutral) {
  add_row(EventTarget::occupy_city, R"(["ChangeCity", "free", {"trust": 9}])");
  add_row(EventTarget::destroy_nation, note("destroyed"));
  capture(*this, qiang, shu);
  EXPECT_EQ(at(qiang).trust.value, 9);
  EXPECT_EQ(news(), "Shu takes Qiang.|");
}

TEST_F(Capture, OfOnesOwnCityOrByAFallenNationDoesNothing) {
  add_row(EventTarget::occupy_city, note("occupied"));
  const World before = world;
  capture(*this, ye, wei);
  capture(*this, ye, NationId{9});
  EXPECT_TRUE(world == before);
  EXPECT_EQ(news(), "");
}

using Disbanding = RealmTest;

TEST_F(Disbanding, FreesCitiesAndOfficersAndFiresOnlyDestroyNation) {
  add_row(EventTarget::occupy_city, note("occupied"));
  add_row(EventTarget::destroy_nation, note("destroyed"));
  const OfficerId captain = add_officer(wei, ye);
  at(captain).kind = OfficerKind::leader;
  at(captain).troop = at(dun).troop = captain;
  disband(*this, wei);
  EXPECT_EQ(std::tuple(at(ye).nation, at(puyang).nation), std::tuple(nobody, nobody));
  EXPECT_THAT(officers_of(nobody), SizeIs(4));
  EXPECT_EQ(world.find(captain), nullptr);
  EXPECT_EQ(news(), "Wei is no more.|destroyed|");
  EXPECT_THAT(faults(), IsEmpty());
}

}  // namespace
}  // namespace guandu::world::test

#include <span>

#include "realm.hpp"
#include "shared/world/month.hpp"
#include "shared/world/nations.hpp"

namespace guandu::world::test {
namespace {

constexpr NationId horde{4};

std::tuple<int, int, int> talents_of(const Officer& officer) {
  return {officer.leadership, officer.strength, officer.intel};
}

using RaiseInvader = ActionTest;

// A stat total of 150 makes v 50.
TEST_F(RaiseInvader, TurnsATribalCityIntoAHorde) {
  at(wei).scout_blocked = true;
  run(R"(["RaiseInvader", 12, 150])");
  EXPECT_EQ(world.unity, Unity::invasion);
  EXPECT_FALSE(at(wei).scout_blocked);
  EXPECT_EQ(std::tuple(at(horde).invader, at(horde).level, at(horde).capital),
            std::tuple(true, 2, qiang));
  EXPECT_EQ(at(horde).treasury, (Purse{9'999'999, 9'999'999}));
  EXPECT_THAT(figures(qiang), ElementsAre(240'000, 50, 4000, 4000, 2000, 1000, 1000));
  EXPECT_EQ(std::tuple(at(qiang)[Work::def].max, at(qiang)[Work::wall].max),
            std::tuple(100'000, 10'000));
  EXPECT_THAT(figures(wan), ElementsAre(290'000, 50, 6000, 6000, 4000, 2000, 2000));
  EXPECT_THAT(news(), HasSubstr("invade"));
}

TEST_F(RaiseInvader, BringsAMightyRulerAndAtLeastTenOfficers) {
  run(R"(["RaiseInvader", 2, 150])");
  const std::vector<Officer> invaders = officers_of(horde);
  ASSERT_THAT(invaders, AllOf(SizeIs(10), Each(Field(&Officer::kind, OfficerKind::invader))));
  EXPECT_EQ(invaders[0].rank, 12);
  EXPECT_EQ(talents_of(invaders[0]), std::tuple(90, 90, 60));
  for (const Officer& officer : std::span(invaders).subspan(1)) {
    EXPECT_THAT(officer.leadership, within(60, 70));
    EXPECT_THAT(std::max(officer.strength, officer.intel), within(60, 70));
    EXPECT_EQ(officer.leadership + officer.strength + officer.intel, 150);
  }
}

// Seven regular officers have 1515 between them: v is 1.2 × 1515/7 / 3 = 86.57.
TEST_F(RaiseInvader, TakesNegativeArgumentsAsMultiplesOfTheRealmsOwn) {
  run(R"(["RaiseInvader"])");
  ASSERT_THAT(officers_of(horde), SizeIs(21));
  EXPECT_EQ(talents_of(officers_of(horde)[0]), std::tuple(150, 150, 104));
  EXPECT_EQ(at(qiang).pop.max, 727'200);
}

TEST_F(RaiseInvader, MovesACapitalButSparesAnOnlyCity) {
  at(luoyang).level = at(wan).level = 4;
  run(R"(["RaiseInvader"])");
  EXPECT_EQ(at(luoyang).nation, horde);
  EXPECT_EQ(std::tuple(at(shu).capital, at(liu_bei).city), std::tuple(chenliu, chenliu));
  EXPECT_EQ(at(wan).nation, wu);
}

TEST_F(RaiseInvader, InsertsARowForEachHordeAndOneForTheEnding) {
  add_city(4, qiang);
  run(R"(["RaiseInvader"])");
  const auto monthly = [](int id, const char* actions) {
    return EventRow{id, EventTarget::month, 1000, "true", actions};
  };
  EXPECT_THAT(events.rows(), ElementsAre(monthly(2, R"([["AutoDeleteInvader",4]])"),
                                         monthly(3, R"([["AutoDeleteInvader",5]])"),
                                         monthly(4, R"([["InvaderEnding"]])")));
}

TEST_F(RaiseInvader, IsTheSameForTheSameSeed) {
  Realm twin;
  Realm stranger;
  stranger.world.seed = "another";
  for (Realm* realm : {static_cast<Realm*>(this), &twin, &stranger}) {
    realm->run(R"(["RaiseInvader"])");
  }
  EXPECT_TRUE(twin.world == world);
  EXPECT_FALSE(stranger.world.officers == world.officers);
}

TEST_F(RaiseInvader, NeedsATribalCity) {
  at(qiang).level = 5;
  run(R"(["RaiseInvader"])");
  EXPECT_EQ(world.unity, Unity::playing);
  EXPECT_EQ(at(wan).pop.value, 100'000);
  EXPECT_EQ(events.size(), 0U);
}

// Row 2 is the horde's AutoDeleteInvader, and row 3 the InvaderEnding.
struct Invasion : ActionTest {
  Invasion() { run(R"(["RaiseInvader"])"); }

  void disband_all(const std::vector<NationId>& nations) {
    for (const NationId nation : nations) disband(*this, nation);
  }
};

using AutoDeleteInvader = Invasion;

TEST_F(AutoDeleteInvader, WaitsWhileAnyoneResists) {
  disband_all({wei, shu});
  turn_month(*this);
  EXPECT_NE(world.find(horde), nullptr);
  EXPECT_THAT(ledger.deleted_rows, IsEmpty());
}

TEST_F(AutoDeleteInvader, DeletesItsRowOnceTheHordeIsGone) {
  disband_all({horde});
  turn_month(*this);
  EXPECT_THAT(ledger.deleted_rows, ElementsAre(2));
}

TEST_F(AutoDeleteInvader, DisbandsTheHordeWhenOnlyInvadersRemain) {
  disband_all({wei, shu, wu});
  turn_month(*this);
  EXPECT_THAT(world.nations, IsEmpty());
  EXPECT_THAT(ledger.deleted_rows, Contains(2));
}

using InvaderEnding = Invasion;

TEST_F(InvaderEnding, IsAVictoryOnceTheLastNationOwnsEveryCity) {
  disband_all({horde, shu, wu});
  give(wei, {chenliu, luoyang, hulao, wan});
  turn_month(*this);
  EXPECT_EQ(world.unity, Unity::invasion);
  give(wei, {qiang});
  turn_month(*this);
  EXPECT_EQ(world.unity, Unity::invasion_over);
  EXPECT_TRUE(world.is_over());
  EXPECT_THAT(news(), AllOf(HasSubstr("Victory: Wei"), Not(HasSubstr("united"))));
  EXPECT_EQ(events.size(), 0U);
}

TEST_F(InvaderEnding, IsADefeatWhenNoCityIsHeld) {
  disband_all({wei, shu, wu});
  turn_month(*this);
  EXPECT_EQ(world.unity, Unity::invasion_over);
  EXPECT_THAT(news(), HasSubstr("Defeat"));
}

TEST_F(InvaderEnding, DoesNothingWithoutAnInvasion) {
  disband_all({horde, wei, shu, wu});
  world.unity = Unity::playing;
  turn_month(*this);
  EXPECT_EQ(world.unity, Unity::playing);
  EXPECT_THAT(ledger.deleted_rows, Not(Contains(3)));
}

}  // namespace
}  // namespace guandu::world::test

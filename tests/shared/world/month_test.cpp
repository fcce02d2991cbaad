#include "shared/world/month.hpp"

#include "realm.hpp"
#include "shared/world/nations.hpp"

namespace guandu::world::test {
namespace {

struct TheMonth : RealmTest {
  void hand_everything_to_wei() {
    for (const NationId nation : {shu, wu}) disband(*this, nation);
    give(wei, {chenliu, luoyang, hulao, qiang, wan});
    ledger = {};
  }
};

TEST_F(TheMonth, RunsPreMonthUnderTheOldDateAndMonthUnderTheNew) {
  world.date = {184, 12};
  add_row(EventTarget::month, note("new"), R"(["Date", "==", 185, 1])", 9000);
  add_row(EventTarget::pre_month, note("old"), R"(["Date", "==", 184, 12])", 0);
  turn_month(*this);
  EXPECT_EQ(world.date, (Date{185, 1}));
  EXPECT_THAT(ledger.notices, ElementsAre(Notice{{184, 12}, 2, "old"}, Notice{{185, 1}, 2, "new"}));
}

TEST_F(TheMonth, FeedsCrewsAndHealsWounds) {
  at(dun).crew = 2550;
  at(dun).injury = 25;
  at(xun_yu).injury = 4;
  turn_month(*this);
  EXPECT_EQ(std::tuple(at(dun).purse.rice, at(dun).crew), std::tuple(974, 2550));
  EXPECT_EQ(std::tuple(at(dun).injury, at(xun_yu).injury), std::tuple(15, 0));
}

TEST_F(TheMonth, FeedsACrewFromTheTreasuryOrElseDisbandsIt) {
  for (const OfficerId id : {dun, guan_yu, xu_shu}) {
    at(id).crew = 3000;
    at(id).purse.rice = 10;
  }
  at(shu).treasury.rice = 19;
  turn_month(*this);
  EXPECT_EQ(std::tuple(at(dun).crew, at(dun).purse.rice, at(wei).treasury.rice),
            std::tuple(3000, 0, 9980));
  EXPECT_EQ(std::tuple(at(guan_yu).crew, at(guan_yu).purse.rice, at(shu).treasury.rice),
            std::tuple(0, 10, 19));
  EXPECT_EQ(at(xu_shu).crew, 0);
}

TEST_F(TheMonth, HasItsUpkeepBetweenPreMonthAndMonth) {
  const auto crew_left_if_paid_in = [](EventTarget target) {
    Realm realm;
    realm.at(sun_jian).crew = 1000;
    realm.at(sun_jian).purse.rice = realm.at(wu).treasury.rice = 0;
    realm.add_row(target, R"(["ProcessIncome", "rice"])");
    turn_month(realm);
    return realm.at(sun_jian).crew;
  };
  EXPECT_EQ(crew_left_if_paid_in(EventTarget::pre_month), 1000);
  EXPECT_EQ(crew_left_if_paid_in(EventTarget::month), 0);
}

TEST_F(TheMonth, BuriesARulerInTheirLastYearAndCrownsTheMostDedicated) {
  world.date = {184, 11};
  at(cao_cao).death_year = 185;
  at(cao_cao).troop = at(dun).troop = cao_cao;
  at(xun_yu).dedication = 2001;
  turn_month(*this);
  EXPECT_NE(world.find(cao_cao), nullptr);
  add_row(EventTarget::month, note("first"));
  turn_month(*this);
  EXPECT_EQ(world.find(cao_cao), nullptr);
  EXPECT_EQ(at(xun_yu).rank, 12);
  EXPECT_EQ(news(), "first|Cao Cao of Wei dies, aged 25.|Xun Yu now rules Wei.|");
  EXPECT_THAT(faults(), IsEmpty());
}

TEST_F(TheMonth, CrownsATroopLeaderOnlyIfNobodyElseIsLeft) {
  at(dun).kind = at(guan_yu).kind = OfficerKind::leader;
  at(cao_cao).death_year = at(liu_bei).death_year = 184;
  turn_month(*this);
  EXPECT_EQ(std::tuple(at(xun_yu).rank, at(guan_yu).rank), std::tuple(12, 12));
}

TEST_F(TheMonth, DisbandsANationWithoutOfficers) {
  add_row(EventTarget::destroy_nation, note("fallen"));
  at(sun_jian).death_year = 184;
  turn_month(*this);
  EXPECT_EQ(world.find(wu), nullptr);
  EXPECT_EQ(at(wan).nation, nobody);
  EXPECT_THAT(news(), HasSubstr("Wu is no more.|fallen|"));
}

TEST_F(TheMonth, EndsWithUnitedOnceOneNationOwnsEveryCity) {
  hand_everything_to_wei();
  give(nobody, {qiang});
  add_row(EventTarget::united, note("united"));
  add_row(EventTarget::month, note("month"));
  turn_month(*this);
  EXPECT_FALSE(world.is_over());
  give(wei, {qiang});
  turn_month(*this);
  EXPECT_EQ(world.unity, Unity::unified);
  EXPECT_TRUE(world.is_over());
  turn_month(*this);
  EXPECT_EQ(news(), "month|month|Wei has united the realm.|united|month|");
}

TEST_F(TheMonth, LetsAUnitedRowStartAnInvasion) {
  hand_everything_to_wei();
  add_row(EventTarget::united, R"(["RaiseInvader"])");
  turn_month(*this);
  EXPECT_EQ(world.unity, Unity::invasion);
  EXPECT_FALSE(world.is_over());
}

TEST_F(TheMonth, DoesNotUniteAWorldOfNeutralCities) {
  for (const NationId nation : {wei, shu, wu}) disband(*this, nation);
  turn_month(*this);
  EXPECT_EQ(world.unity, Unity::playing);
}

struct DefaultRows : testing::Test, Realm {
  DefaultRows() : Realm(tiny_scenario_with_default_rows()) {}

  // The actions of the month that turns into `date`.
  std::string actions_on_reaching(Date date) {
    while (world.date < date) {
      ledger = {};
      turn_month(*this);
    }
    std::string names;
    for (const Firing& firing : ledger.firings) {
      for (const std::string& name : firing.actions) names += name + ' ';
    }
    return names;
  }
};

TEST_F(DefaultRows, AreTwelveAndAWelcome) {
  std::vector<int> priorities;
  for (const EventRow& row : events.rows()) priorities.push_back(row.priority);
  EXPECT_THAT(priorities,
              ElementsAre(9000, 9000, 9000, 9000, 9000, 2000, 2000, 2000, 2000, 2000, 1000, 5000));
  EXPECT_EQ(events.rows().back().target, EventTarget::united);
  EXPECT_EQ(events.rows().back().actions, R"([["MergeInheritPointRank"]])");
  EXPECT_THAT(ledger.notices, ElementsAre(Field(&Notice::text, HasSubstr("Welcome"))));
}

TEST_F(DefaultRows, KeepTheYearsCalendar) {
  const auto with = [](const std::string& seasonal) {
    return "UpdateCitySupply ProcessWarIncome " + seasonal +
           "UpdateNationLevel ProvideNPCTroopLeader ";
  };
  const std::string half_year =
      "MergeInheritPointRank ProcessSemiAnnual ProcessIncome ResetOfficerLock RaiseDisaster "
      "RandomizeCityTradeRate ";
  EXPECT_EQ(actions_on_reaching({180, 2}), with(""));
  EXPECT_EQ(actions_on_reaching({180, 4}), with("ResetOfficerLock RaiseDisaster "));
  EXPECT_EQ(actions_on_reaching({180, 7}), with(half_year));
  EXPECT_EQ(at(sun_jian).purse, (Purse{1000, 2400}));
  EXPECT_EQ(actions_on_reaching({180, 10}), with("ResetOfficerLock RaiseDisaster "));
  EXPECT_EQ(actions_on_reaching({181, 1}),
            with(half_year + "NewYear AssignGeneralSpeciality NoticeToHistoryLog DeleteEvent "));
  EXPECT_EQ(at(sun_jian).purse, (Purse{2400, 2400}));
}

TEST_F(DefaultRows, CountDownToWarAndThenPenaliseDefection) {
  ledger = {};
  while (world.date < Date{185, 1}) turn_month(*this);
  std::vector<Date> announced;
  for (const Notice& notice : ledger.notices) {
    if (notice.type == 6) announced.push_back(notice.date);
  }
  EXPECT_THAT(announced,
              ElementsAre(Date{181, 1}, Date{182, 1}, Date{182, 7}, Date{183, 1}, Date{184, 1}));
  EXPECT_THAT(ledger.deleted_rows, ElementsAre(6, 7, 8, 9, 10));
  EXPECT_EQ(at(dun).betray, 2);
}

}  // namespace
}  // namespace guandu::world::test

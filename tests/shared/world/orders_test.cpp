#include "shared/world/orders/orders.hpp"

#include "realm.hpp"

namespace guandu::world::test {
namespace {

// In 184 the running cost D is 28.
struct Orders : RealmTest {
  using enum Rejection;

  void TearDown() override { EXPECT_THAT(faults(), IsEmpty()); }

  Verdict verdict(OfficerId officer, const Deed& deed) const {
    return check_order(world, {officer, deed});
  }

  // Returns what the officer's own purse lost.
  Purse order(OfficerId officer, const Deed& deed) {
    if (verdict(officer, deed)) throw std::invalid_argument("the order was refused");
    const Officer before = at(officer);
    carry_out(world, {officer, deed});
    const Officer& after = at(officer);
    EXPECT_EQ(after.dedication, before.dedication + 100);
    return {before.purse.gold - after.purse.gold, before.purse.rice - after.purse.rice};
  }
};

TEST_F(Orders, CostTwoGoldMoreEachYear) {
  world.date = {180, 12};
  EXPECT_EQ(order(dun, Develop{}), (Purse{20, 0}));
  world.date = {190, 1};
  EXPECT_EQ(order(dun, Develop{}), (Purse{40, 0}));
}

TEST_F(Orders, ArePaidByTheOfficerAndThenByTheTreasury) {
  at(dun).purse.gold = 10;
  at(wei).treasury.gold = 17;
  EXPECT_EQ(verdict(dun, Develop{}), cannot_pay);
  at(wei).treasury.gold = 20;
  EXPECT_EQ(order(dun, Develop{}), (Purse{10, 0}));
  EXPECT_EQ(at(wei).treasury, (Purse{2, 10'000}));
}

struct DevelopOrder : Orders {
  int gain(Work work) {
    const int before = at(puyang)[work].value;
    EXPECT_EQ(order(xun_yu, Develop{work}), (Purse{28, 0}));
    return at(puyang)[work].value - before;
  }
};

TEST_F(DevelopOrder, TakesIntelForFieldsAndMarketsAndStrengthForTheRest) {
  std::vector<int> gains;
  gains.reserve(all_works.size());
  for (const Work work : all_works) gains.push_back(gain(work));
  EXPECT_THAT(gains, ElementsAre(45, 45, 15, 15, 15));
}

TEST_F(DevelopOrder, GainsFromTrustAboveFiftyAndFromTheSpeciality) {
  at(puyang).trust.value = 20;
  EXPECT_EQ(gain(Work::agri), 45);
  at(puyang).trust.value = 80;
  at(xun_yu).domestic_speciality = Work::comm;
  EXPECT_EQ(gain(Work::agri), 72);
  EXPECT_EQ(gain(Work::comm), 79);
}

TEST_F(DevelopOrder, SuffersFromInjuryAndGainsFromUniqueItems) {
  at(xun_yu).injury = 50;
  at(xun_yu).unique_items = 2;
  EXPECT_EQ(gain(Work::agri), 28);
}

TEST_F(DevelopOrder, NeedsAnOwnSuppliedCityWithRoomToGrow) {
  at(puyang)[Work::agri].value = 7990;
  EXPECT_EQ(gain(Work::agri), 10);
  EXPECT_EQ(verdict(xun_yu, Develop{Work::agri}), fully_developed);
  at(puyang).supplied = false;
  EXPECT_EQ(verdict(xun_yu, Develop{Work::comm}), not_supplied);
  at(xun_yu).city = hulao;
  EXPECT_EQ(verdict(xun_yu, Develop{}), not_own_city);
}

using RecruitOrder = Orders;

TEST_F(RecruitOrder, TakesPeopleAndAveragesThemInAtSeventy) {
  at(dun).crew = 1000;
  at(dun).train = 100;
  at(dun).morale = 10;
  EXPECT_EQ(order(dun, Recruit{2000}), (Purse{200, 20}));
  EXPECT_EQ(std::tuple(at(dun).crew, at(dun).train, at(dun).morale), std::tuple(3000, 80, 50));
  EXPECT_EQ(at(puyang).pop.value, 98'000);
}

TEST_F(RecruitOrder, StopsAtAHundredForEachPointOfLeadership) {
  EXPECT_EQ(order(dun, Recruit{2'147'483'647}), (Purse{800, 80}));
  EXPECT_EQ(at(dun).crew, 8000);
  EXPECT_EQ(verdict(dun, Recruit{100}), crew_full);
}

TEST_F(RecruitOrder, LeavesThirtyThousandPeople) {
  at(puyang).pop.value = 30'300;
  EXPECT_EQ(order(dun, Recruit{5000}), (Purse{30, 3}));
  EXPECT_EQ(verdict(dun, Recruit{100}), no_recruits);
}

TEST_F(RecruitOrder, NeedsANumberAndAnOwnCity) {
  EXPECT_EQ(verdict(dun, Recruit{0}), bad_amount);
  EXPECT_EQ(verdict(dun, Recruit{-100}), bad_amount);
  at(dun).city = wan;
  EXPECT_EQ(verdict(dun, Recruit{100}), not_own_city);
}

using MoveOrder = Orders;

TEST_F(MoveOrder, GoesOnlyToAnAdjacentOwnCity) {
  EXPECT_EQ(verdict(dun, Move{chenliu}), not_own_city);
  EXPECT_EQ(verdict(dun, Move{puyang}), not_adjacent);
  EXPECT_EQ(verdict(dun, Move{CityId{8}}), unknown_city);
  EXPECT_EQ(order(dun, Move{ye}), (Purse{28, 0}));
  EXPECT_EQ(at(dun).city, ye);
}

TEST_F(MoveOrder, OfALeaderBringsTheMembersInTheSameCity) {
  give(wei, {chenliu});
  at(dun).troop = at(xun_yu).troop = at(cao_cao).troop = dun;
  order(dun, Move{chenliu});
  EXPECT_EQ(std::tuple(at(xun_yu).city, at(cao_cao).city), std::tuple(chenliu, ye));
  order(xun_yu, Move{puyang});
  EXPECT_EQ(at(dun).city, chenliu);
}

using AssignOrder = Orders;

TEST_F(AssignOrder, SendsAnOfficerAnywhereInTheNationForNothing) {
  give(wei, {qiang});
  EXPECT_EQ(order(cao_cao, Assign{dun, qiang}), Purse{});
  EXPECT_EQ(std::tuple(at(dun).city, at(dun).rank), std::tuple(qiang, 1));
  EXPECT_FALSE(at(qiang).officer_lock || at(wei).chief_lock);
}

TEST_F(AssignOrder, GrantsOnePostInACityUntilItsLockIsReset) {
  order(cao_cao, Assign{dun, ye, 4});
  EXPECT_EQ(std::tuple(at(dun).rank, at(dun).post_city), std::tuple(4, ye));
  EXPECT_EQ(verdict(cao_cao, Assign{xun_yu, ye, 3}), office_locked);
  order(cao_cao, Assign{xun_yu, puyang, 4});
  EXPECT_EQ(at(dun).rank, 4);
  run(R"(["ResetOfficerLock"])");
  order(cao_cao, Assign{xun_yu, ye, 4});
  EXPECT_EQ(std::tuple(at(dun).rank, at(xun_yu).post_city), std::tuple(1, ye));
}

TEST_F(AssignOrder, GrantsOneChiefRankUntilTheNationsLockIsReset) {
  at(xun_yu).rank = at(guan_yu).rank = 11;
  order(cao_cao, Assign{dun, ye, 11});
  EXPECT_EQ(std::tuple(at(dun).rank, at(xun_yu).rank, at(guan_yu).rank), std::tuple(11, 1, 11));
  EXPECT_EQ(verdict(cao_cao, Assign{xun_yu, puyang, 5}), office_locked);
  EXPECT_EQ(verdict(cao_cao, Assign{xun_yu, ye, 2}), allowed);
}

TEST_F(AssignOrder, IsTheRulersAndStaysWithinTheNation) {
  EXPECT_EQ(verdict(dun, Assign{xun_yu, ye}), ruler_only);
  for (const OfficerId stranger : {guan_yu, xu_shu, OfficerId{99}}) {
    EXPECT_EQ(verdict(cao_cao, Assign{stranger, ye}), not_your_officer);
  }
  EXPECT_EQ(verdict(cao_cao, Assign{dun, CityId::none}), unknown_city);
  EXPECT_EQ(verdict(cao_cao, Assign{dun, wan}), not_own_city);
  for (const int rank : {-1, 1, 12}) EXPECT_EQ(verdict(cao_cao, Assign{dun, ye, rank}), bad_office);
  EXPECT_EQ(verdict(cao_cao, Assign{cao_cao, ye, 4}), bad_office);
  at(puyang).supplied = false;
  EXPECT_EQ(verdict(cao_cao, Assign{dun, puyang}), not_supplied);
}

using TroopOrder = Orders;

TEST_F(TroopOrder, FoundsATroopOrJoinsTheComradesOwn) {
  EXPECT_EQ(order(xun_yu, JoinTroop{dun}), Purse{});
  order(cao_cao, JoinTroop{xun_yu});
  EXPECT_THAT(officers_of(wei), Each(Field(&Officer::troop, dun)));
  EXPECT_EQ(at(cao_cao).city, ye);
}

TEST_F(TroopOrder, DissolvesATroopOnlyWhenItsLeaderGoes) {
  at(dun).troop = at(xun_yu).troop = at(cao_cao).troop = dun;
  EXPECT_EQ(order(cao_cao, LeaveTroop{}), Purse{});
  EXPECT_EQ(at(xun_yu).troop, dun);
  order(dun, JoinTroop{cao_cao});
  EXPECT_EQ(std::tuple(at(dun).troop, at(xun_yu).troop), std::tuple(cao_cao, OfficerId::none));
  order(cao_cao, LeaveTroop{});
  EXPECT_THAT(officers_of(wei), Each(Field(&Officer::troop, OfficerId::none)));
}

TEST_F(TroopOrder, NeedsAComradeAndHasToChangeSomething) {
  EXPECT_EQ(verdict(dun, JoinTroop{guan_yu}), not_your_officer);
  EXPECT_EQ(verdict(dun, JoinTroop{dun}), no_change);
  EXPECT_EQ(verdict(dun, LeaveTroop{}), not_in_troop);
  order(xun_yu, JoinTroop{dun});
  EXPECT_EQ(verdict(dun, JoinTroop{xun_yu}), no_change);
}

using Hooks = Orders;

TEST_F(Hooks, MoveToTroopLeaderTakesTheNewMemberThere) {
  world.hooks = {Hook::move_to_troop_leader};
  order(xun_yu, JoinTroop{cao_cao});
  at(xun_yu).city = puyang;
  order(dun, JoinTroop{xun_yu});
  EXPECT_EQ(at(dun).city, ye);
}

TEST_F(Hooks, GatherTroopSendsEveryMemberWithAnAssignedLeader) {
  give(wei, {qiang});
  at(dun).troop = at(xun_yu).troop = at(cao_cao).troop = dun;
  order(cao_cao, Assign{dun, qiang});
  EXPECT_EQ(at(xun_yu).city, puyang);
  world.hooks = {Hook::gather_troop};
  order(cao_cao, Assign{xun_yu, ye});
  EXPECT_EQ(at(dun).city, qiang);
  order(cao_cao, Assign{dun, puyang});
  EXPECT_THAT(officers_of(wei), Each(Field(&Officer::city, puyang)));
}

using TradeOrder = Orders;

// 500 × 1.04 = 520, and the fee is 5.2.
TEST_F(TradeOrder, BuysAndSellsAtTheCitysRateLessOnePercent) {
  at(puyang).trade = 104;
  EXPECT_EQ(order(dun, Trade{500}), (Purse{525, -500}));
  EXPECT_EQ(order(dun, Trade{-500}), (Purse{-515, 500}));
}

TEST_F(TradeOrder, MovesTenThousandRiceAtMost) {
  at(dun).purse = {20'000, 20'000};
  EXPECT_EQ(order(dun, Trade{2'147'483'647}), (Purse{10'100, -10'000}));
  EXPECT_EQ(order(dun, Trade{-2'147'483'647 - 1}), (Purse{-9900, 10'000}));
}

TEST_F(TradeOrder, NeedsAMarketAnAmountAndTheGoods) {
  at(wei).treasury.rice = 0;
  EXPECT_EQ(verdict(dun, Trade{-1001}), cannot_pay);
  EXPECT_EQ(verdict(dun, Trade{0}), bad_amount);
  at(puyang).trade.reset();
  EXPECT_EQ(verdict(dun, Trade{100}), no_market);
}

struct BetOrder : Orders {
  BetOrder() { run(R"(["OpenNationBetting", 2])"); }
};

TEST_F(BetOrder, StakesAThousandAtMostForEachOfficer) {
  at(dun).purse.gold = 5000;
  EXPECT_EQ(order(dun, PlaceBet{1, {wu, wei}, 700}), (Purse{700, 0}));
  EXPECT_EQ(order(dun, PlaceBet{1, {wei, shu}, 700}), (Purse{300, 0}));
  EXPECT_THAT(world.bets[0].tickets,
              ElementsAre(Ticket{dun, {wei, wu}, 700}, Ticket{dun, {wei, shu}, 300}));
  EXPECT_EQ(verdict(dun, PlaceBet{1, {wei, shu}, 1}), stake_limit);
  EXPECT_EQ(verdict(xun_yu, PlaceBet{1, {wei, shu}, 1}), allowed);
}

TEST_F(BetOrder, NamesExactlyAsManyCandidatesAsTheBetAsks) {
  for (const auto& nations : std::vector<std::vector<NationId>>{
           {wei}, {wei, wei}, {wei, shu, wu}, {wei, shu, shu}, {wei, NationId{9}}}) {
    EXPECT_EQ(verdict(dun, PlaceBet{1, nations, 10}), bad_ticket);
  }
  EXPECT_EQ(verdict(dun, PlaceBet{1, {wei, shu}, -10}), bad_amount);
}

TEST_F(BetOrder, ComesWithinTwoYearsAndBeforeTheBetIsSettled) {
  const PlaceBet ticket{1, {wei, shu}, 10};
  world.date = {186, 5};
  EXPECT_EQ(verdict(dun, ticket), bet_closed);
  world.date = {186, 4};
  EXPECT_EQ(verdict(dun, ticket), allowed);
  EXPECT_EQ(verdict(dun, PlaceBet{2, {wei, shu}, 10}), bet_closed);
  run(R"(["FinishNationBetting", 1])");
  EXPECT_EQ(verdict(dun, ticket), bet_closed);
}

using HireOrder = Orders;

// The bounds are three standard deviations from 50% and 5% of 1000.
TEST_F(HireOrder, WinsOverHalfOfTheFaithfulAndFewTurncoats) {
  const World before = world;
  const auto hires = [&](int betray) {
    int count = 0;
    for (int seed = 0; seed < 1000; ++seed) {
      world = before;
      world.seed = std::to_string(seed);
      at(xu_shu).betray = betray;
      EXPECT_EQ(order(dun, Hire{xu_shu}), (Purse{28, 0}));
      count += at(xu_shu).nation == wei && at(xu_shu).rank == 1 ? 1 : 0;
    }
    return count;
  };
  EXPECT_THAT(hires(0), within(452, 548));
  EXPECT_THAT(hires(9), within(29, 71));
}

TEST_F(HireOrder, NeedsAFreeOfficerInTheCityAndLeaveToHire) {
  EXPECT_EQ(verdict(cao_cao, Hire{xu_shu}), not_for_hire);
  EXPECT_EQ(verdict(dun, Hire{xun_yu}), not_for_hire);
  EXPECT_EQ(verdict(dun, Hire{OfficerId{99}}), not_for_hire);
  at(wei).scout_blocked = true;
  EXPECT_EQ(verdict(dun, Hire{xu_shu}), hiring_blocked);
}

using PolicyOrder = Orders;

TEST_F(PolicyOrder, SetsTaxBillAndHiringWithinTheirRanges) {
  const auto policy = [&] { return std::tuple(at(wei).tax, at(wei).bill, at(wei).scout_blocked); };
  EXPECT_EQ(order(cao_cao, SetPolicy{25, 150, true}), Purse{});
  EXPECT_EQ(policy(), std::tuple(25, 150, true));
  order(cao_cao, SetPolicy{99, -1});
  EXPECT_EQ(policy(), std::tuple(30, 20, true));
  order(cao_cao, SetPolicy{0, 999, false});
  EXPECT_EQ(policy(), std::tuple(5, 200, false));
}

TEST_F(PolicyOrder, IsTheRulersAndCannotChangeHiringThatIsFixed) {
  EXPECT_EQ(verdict(dun, SetPolicy{}), ruler_only);
  run(R"(["BlockScoutAction", true])");
  EXPECT_EQ(verdict(cao_cao, SetPolicy{20, 100, false}), policy_fixed);
  EXPECT_EQ(verdict(cao_cao, SetPolicy{20, 100, true}), allowed);
  EXPECT_EQ(verdict(cao_cao, SetPolicy{20, 100}), allowed);
}

struct AttackOrder : Orders {
  AttackOrder() { at(dun).crew = at(liu_bei).crew = 3000; }
};

TEST_F(AttackOrder, CostsRiceForEverySoldierWhoGoes) {
  EXPECT_EQ(order(dun, Attack{chenliu}), (Purse{0, 30}));
  at(dun).troop = at(xun_yu).troop = at(cao_cao).troop = dun;
  at(xun_yu).crew = at(cao_cao).crew = 1000;
  EXPECT_EQ(order(dun, Attack{chenliu}), (Purse{0, 40}));
  EXPECT_EQ(order(xun_yu, Attack{chenliu}), (Purse{0, 10}));
}

TEST_F(AttackOrder, WaitsForTheFourthYear) {
  world.date = {182, 12};
  EXPECT_EQ(verdict(dun, Attack{chenliu}), peace);
  world.date = {183, 1};
  EXPECT_EQ(verdict(dun, Attack{chenliu}), allowed);
}

TEST_F(AttackOrder, IsOnAnAdjacentForeignOrNeutralCity) {
  EXPECT_EQ(verdict(liu_bei, Attack{hulao}), allowed);
  EXPECT_EQ(verdict(dun, Attack{ye}), not_a_foe);
  EXPECT_EQ(verdict(dun, Attack{luoyang}), not_adjacent);
  EXPECT_EQ(verdict(dun, Attack{CityId{-1}}), unknown_city);
}

TEST_F(AttackOrder, OfAnInvaderSparesInvaders) {
  at(wei).invader = at(wu).invader = true;
  EXPECT_EQ(verdict(dun, Attack{wan}), not_a_foe);
  EXPECT_EQ(verdict(dun, Attack{chenliu}), allowed);
}

TEST_F(AttackOrder, NeedsFiveHundredSoldiersUnderOneOfficer) {
  at(dun).crew = 499;
  EXPECT_EQ(verdict(dun, Attack{wan}), no_crew);
  at(dun).troop = at(xun_yu).troop = dun;
  at(xun_yu).crew = 500;
  EXPECT_EQ(verdict(dun, Attack{wan}), allowed);
}

}  // namespace
}  // namespace guandu::world::test

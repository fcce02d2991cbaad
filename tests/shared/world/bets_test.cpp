#include "realm.hpp"
#include "shared/world/nations.hpp"

namespace guandu::world::test {
namespace {

using OpenNationBetting = ActionTest;

TEST_F(OpenNationBetting, OpensABetForTwoYearsAndInsertsTheRowThatSettlesIt) {
  run(R"(["OpenNationBetting", 2, 500])");
  const Bet expected{1, 2, {{wei, "Wei"}, {shu, "Shu"}, {wu, "Wu"}}, {186, 5}, 500};
  EXPECT_THAT(world.bets, ElementsAre(expected));
  EXPECT_THAT(events.rows(), ElementsAre(EventRow{
                                 2, EventTarget::destroy_nation, 1000, R"(["RemainNation","<=",2])",
                                 R"([["FinishNationBetting",1],["DeleteEvent"]])"}));
  EXPECT_THAT(news(), HasSubstr("Bets are open"));
}

TEST_F(OpenNationBetting, IsSettledWhenOneNationIsLeftUnlessToldOtherwise) {
  run(R"(["OpenNationBetting"])");
  disband(*this, wu);
  EXPECT_FALSE(world.bets[0].finished);
  disband(*this, shu);
  EXPECT_TRUE(world.bets[0].finished);
  EXPECT_EQ(events.size(), 0U);
}

struct FinishNationBetting : ActionTest {
  // What Cao Cao, Dun and Liu Bei have been paid.
  std::vector<int> winnings() {
    return {at(cao_cao).purse.gold - 1000, at(dun).purse.gold - 1000,
            at(liu_bei).purse.gold - 1000};
  }
};

TEST_F(FinishNationBetting, SharesStakesAndBonusByStakeRoundingDown) {
  run(R"(["OpenNationBetting", 1, 1])");
  world.bets[0].tickets = {{cao_cao, {wei}, 100}, {dun, {wei}, 200}, {liu_bei, {shu}, 700}};
  disband(*this, wu);
  disband(*this, shu);
  EXPECT_THAT(winnings(), ElementsAre(333, 667, 0));
  EXPECT_THAT(news(), HasSubstr("settled: Wei."));
}

TEST_F(FinishNationBetting, PaysOnlyTheTicketsThatNameTheMostWinners) {
  run(R"(["OpenNationBetting", 2])");
  world.bets[0].tickets = {{cao_cao, {wei, shu}, 100}, {dun, {wei, wu}, 200}};
  disband(*this, wu);
  EXPECT_THAT(winnings(), ElementsAre(300, 0, 0));
}

TEST_F(FinishNationBetting, PaysWhenMoreSurviveThanWerePicked) {
  run(R"(["OpenNationBetting"])");
  world.bets[0].tickets = {{cao_cao, {wei}, 100}, {dun, {wu}, 200}, {liu_bei, {shu}, 300}};
  disband(*this, wu);
  run(R"(["FinishNationBetting", 1])");
  EXPECT_THAT(winnings(), ElementsAre(150, 0, 450));
}

TEST_F(FinishNationBetting, RefundsWithoutTheBonusWhenNobodyNamedAWinner) {
  run(R"(["OpenNationBetting", 1, 900])");
  world.bets[0].tickets = {{cao_cao, {wu}, 100}, {liu_bei, {shu}, 700}};
  disband(*this, wu);
  disband(*this, shu);
  EXPECT_THAT(winnings(), ElementsAre(100, 0, 700));
}

TEST_F(FinishNationBetting, IgnoresUnknownAndFinishedBets) {
  run(R"(["OpenNationBetting"])");
  world.bets[0].tickets = {{cao_cao, {wei}, 100}};
  run(R"(["FinishNationBetting", 0], ["FinishNationBetting", 2])");
  EXPECT_FALSE(world.bets[0].finished);
  run(R"(["FinishNationBetting", 1], ["FinishNationBetting", 1])");
  EXPECT_THAT(winnings(), ElementsAre(100, 0, 0));
}

}  // namespace
}  // namespace guandu::world::test

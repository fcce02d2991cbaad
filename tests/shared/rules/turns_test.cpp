#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

TEST(Turn, IsThePlayersPhaseAndThenTheEnemys) {
  Game game = Field("A.b").start();
  const auto moment = [&] { return std::pair(game.state.flow.turn, game.state.flow.acting); };
  EXPECT_EQ(moment(), std::pair(1, Team::player));
  EXPECT_EQ(game.wait('b').rejection(), Rejection::not_your_phase);
  game.end_phase();
  EXPECT_EQ(moment(), std::pair(1, Team::enemy));
  EXPECT_EQ(game.wait('A').rejection(), Rejection::not_your_phase);
  game.end_phase();
  EXPECT_EQ(moment(), std::pair(2, Team::player));
}

TEST(Turn, AllowsOneMoveAndThenOneAction) {
  Game game = Field("A..b").start();
  game.move('A', {2, 0});
  EXPECT_EQ(game.move('A', {1, 0}).rejection(), Rejection::already_moved);
  game.attack('A', 'b');
  EXPECT_EQ(game.attack('A', 'b').rejection(), Rejection::already_acted);
}

TEST(Turn, AllowsNoMoveAfterAnActionUntilTheNext) {
  Game game = Field("A..b").start();
  game.wait('A');
  EXPECT_EQ(game.move('A', {1, 0}).rejection(), Rejection::already_acted);
  game.end_turn();
  EXPECT_EQ(game.move('A', {1, 0}).rejection(), allowed);
}

TEST(Turn, OfAUnitIsNotSpentByItsCounter) {
  Game game = Field("Ab").start();
  game.attack('A', 'b');
  game.end_phase();
  EXPECT_EQ(game.attack('b', 'A').rejection(), allowed);
}

TEST(Command, ForAnEarlierPhaseIsRefused) {
  Game game = Field("A.b").start();
  const battle::Command late{host_seat, game.view().decision(), battle::EndPhase{}};
  game.end_turn();
  EXPECT_EQ(battle::check(game.view(), late), Rejection::late_decision);
}

TEST(Command, CannotLeadAFoeOrNobody) {
  Game game = Field("A.b").start();
  EXPECT_EQ(game.send(host_seat, battle::Wait{game.id('b')}).rejection(), Rejection::not_your_unit);
  EXPECT_EQ(game.send(host_seat, battle::Wait{UnitId{9}}).rejection(), Rejection::unknown_unit);
}

TEST(Command, ToFightIsRefusedBeforeAndAfterTheBattle) {
  Game game = Field("Ab").open();
  EXPECT_EQ(game.attack('A', 'b').rejection(), Rejection::wrong_stage);
  game.end_phase();
  game.send(foe_seat, battle::Resign{});
  EXPECT_EQ(game.winner(), Team::player);
  EXPECT_EQ(game.attack('A', 'b').rejection(), Rejection::wrong_stage);
  EXPECT_EQ(game.send(host_seat, battle::Resign{}).rejection(), Rejection::wrong_stage);
}

Field for_two_seats() {
  Field field("A..c B...");
  field.setup.party = {host_seat, guest_seat};
  field.setup.owners = {{"A", host_seat}, {"B", guest_seat}};
  return field;
}

TEST(Coop, ASeatLeadsOnlyItsOwnUnits) {
  Game game = for_two_seats().start();
  EXPECT_EQ(game.send(host_seat, battle::Wait{game.id('B')}).rejection(), Rejection::not_your_unit);
  EXPECT_FALSE(battle::options_of(game.view(), host_seat, game.id('B'))->can_wait);
}

TEST(Coop, SeatsActInAnyOrder) {
  Game game = for_two_seats().start();
  EXPECT_EQ(game.move('B', {1, 1}).rejection(), allowed);
  EXPECT_EQ(game.wait('A').rejection(), allowed);
  EXPECT_EQ(game.wait('B').rejection(), allowed);
}

TEST(Coop, ThePhaseEndsWhenEverySeatHasEndedIt) {
  Game game = for_two_seats().start();
  game.send(guest_seat, battle::EndPhase{});
  EXPECT_EQ(game.state.flow.acting, Team::player);
  EXPECT_EQ(game.wait('B').rejection(), Rejection::phase_ended);
  game.send(host_seat, battle::EndPhase{});
  EXPECT_EQ(game.state.flow.acting, Team::enemy);
}

TEST(Coop, NobodyWaitsForASeatWhoseUnitsHaveFallen) {
  Game game = for_two_seats().start();
  game.status('B').standing = battle::Standing::defeated;
  game.send(host_seat, battle::EndPhase{});
  EXPECT_EQ(game.state.flow.acting, Team::enemy);
}

TEST(Coop, AUnitHandedOverCallsItsNewLeaderBack) {
  Game game = for_two_seats().start();
  game.send(host_seat, battle::EndPhase{});
  game.send(host_seat, battle::HandOver{game.id('B'), host_seat});
  EXPECT_EQ(game.send(host_seat, battle::Wait{game.id('B')}).rejection(), allowed);
  game.send(host_seat, battle::EndPhase{});
  EXPECT_EQ(game.state.flow.acting, Team::enemy);
}

TEST(Coop, AHandOverGivesNoSecondAction) {
  Game game = for_two_seats().start();
  game.wait('A');
  game.send(host_seat, battle::HandOver{game.id('A'), guest_seat});
  EXPECT_EQ(game.wait('A').rejection(), Rejection::already_acted);
}

TEST(Coop, UnitsAreNeverHandedAcrossSides) {
  Game game = for_two_seats().start();
  EXPECT_EQ(game.send(host_seat, battle::HandOver{game.id('A'), foe_seat}).rejection(),
            Rejection::wrong_seat);
  EXPECT_EQ(game.send(host_seat, battle::HandOver{game.id('c'), host_seat}).rejection(),
            Rejection::not_your_unit);
}

TEST(Coop, UnitsAreSharedEvenlyAmongUpToFourSeats) {
  Field field("ABCDEFGH.z");
  field.setup.party = {SeatId{0}, SeatId{1}, SeatId{2}, SeatId{3}};
  std::array<int, seat_count> hands{};
  for (const battle::Unit& unit : field.open().state.units) ++hands.at(number_of(unit.status.seat));
  EXPECT_THAT(hands, ElementsAre(2, 2, 2, 2, 1, 0, 0, 0));
}

TEST(Coop, TheUnitsOfAnAbsentSeatGoToThoseWhoAreThere) {
  Field field = for_two_seats();
  field.setup.party = {guest_seat};
  EXPECT_EQ(field.open()['A'].status.seat, guest_seat);
}

TEST(Coop, SeatsKeepTheirOfficersAndNewcomersGoToTheSmallestHand) {
  Field field("ABCDE.z");
  field.setup.party = {host_seat, guest_seat};
  field.setup.owners = {{"A", guest_seat}, {"D", host_seat}, {"E", host_seat}};
  const Game game = field.open();
  EXPECT_EQ(game['A'].status.seat, guest_seat);
  EXPECT_EQ(game['B'].status.seat, guest_seat);
  EXPECT_EQ(game['D'].status.seat, host_seat);
  EXPECT_EQ(game['E'].status.seat, host_seat);
}

TEST(Coop, ANewSeatIsGivenAUnitFromTheLargestHand) {
  Field field("ABC.z");
  field.setup.party = {host_seat, guest_seat};
  field.setup.owners = {{"A", host_seat}, {"B", host_seat}, {"C", host_seat}};
  const Game game = field.open();
  EXPECT_EQ(game['B'].status.seat, host_seat);
  EXPECT_EQ(game['C'].status.seat, guest_seat);
}

}  // namespace
}  // namespace guandu::test

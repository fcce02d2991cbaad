#include <gmock/gmock.h>

#include "server/admin/verify.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

constexpr UnitId cao_cao{1};
constexpr UnitId xiahou_dun{2};

struct CoOp : testing::Test {
  CoOp() { party.march(); }

  void begin() {
    ASSERT_EQ(host().order(battle::EndPhase{}), "");
    ASSERT_EQ(ally().order(battle::EndPhase{}), "");
    rig.settle();
  }
  Client& host() const { return *party.host_field; }
  Client& ally() const { return *party.ally_field; }
  unsigned seat_of(UnitId unit) const {
    host().catch_up();
    return host().battle().units(static_cast<int>(unit) - 1).seat();
  }

  Rig rig;
  Party party{rig};
};

TEST_F(CoOp, EachPlayerLeadsOnlyTheirOwnUnits) {
  begin();
  EXPECT_EQ(ally().order(battle::Wait{cao_cao}), "not_your_unit");
  EXPECT_EQ(host().order(battle::Wait{xiahou_dun}), "not_your_unit");
  EXPECT_EQ(ally().order(battle::Wait{xiahou_dun}), "");
  EXPECT_EQ(host().order(battle::Wait{cao_cao}), "");
}

TEST_F(CoOp, TheComputerMovesOnceEverySeatHasEndedThePhaseAndItsPhaseComesAsOneFrame) {
  begin();
  ASSERT_EQ(host().order(battle::EndPhase{}), "");
  rig.settle();
  EXPECT_THAT(host().battle().flow().awaited_seats(), ElementsAre(1));
  const int frames = host().link().frames;
  const std::uint32_t version = host().view().version();
  ASSERT_EQ(ally().order(battle::EndPhase{}), "");
  rig.settle();
  EXPECT_EQ(host().battle().flow().turn(), 2);
  EXPECT_GT(host().view().version(), version + 4);
  EXPECT_EQ(host().link().frames, frames + 2);
}

TEST_F(CoOp, ACommandThatAnswersAnEarlierPhaseIsRefused) {
  begin();
  auto late = text_as<v1::Command>("battle { end_phase {} }");
  late.set_decision(host().battle().flow().decision());
  begin();
  EXPECT_EQ(host().command(late), "late_decision");
}

TEST_F(CoOp, ACommandOlderThanTheLastAcceptedIsNeverRun) {
  begin();
  const v1::ClientMessage delayed =
      host().prepare(text_as<v1::Command>("battle { wait { unit_id: 1 } }"));
  ASSERT_EQ(host().order(battle::Move{cao_cao, {2, 3}}), "");
  EXPECT_EQ(host().ask(delayed).result().error().code(), "stale_command");
  EXPECT_EQ(host().ask("command { battle { end_phase {} } }").result().error().code(),
            "bad_request");
}

TEST_F(CoOp, AfterTwoMovesAndTwoUndosEveryViewEqualsAFreshSnapshot) {
  begin();
  Guest stranger(rig, "Spectator");
  const auto spectator = stranger.enter(host().room_id(), party.room.invitation());
  const v1::BattleView before = spectator->battle();
  const std::vector<std::pair<Client*, battle::Order>> orders{
      {&host(), battle::Move{cao_cao, {3, 3}}},
      {&ally(), battle::Move{xiahou_dun, {1, 3}}},
      {&ally(), battle::Undo{xiahou_dun}},
      {&host(), battle::Undo{cao_cao}}};
  for (const auto& [player, order] : orders) {
    ASSERT_EQ(player->order(order), "");
    rig.settle();
    for (Client* viewer : {&host(), &ally(), spectator.get()}) {
      EXPECT_TRUE(same(viewer->view(), viewer->fresh_snapshot()));
    }
  }
  EXPECT_TRUE(same(spectator->battle(), before));
}

TEST_F(CoOp, OnlyTheHostHandsOverOrRetreatsAndOnlyToATakenSeat) {
  EXPECT_EQ(ally().order(battle::HandOver{cao_cao, SeatId{1}}), "host_only");
  EXPECT_EQ(ally().order(battle::Resign{}), "host_only");
  EXPECT_EQ(host().order(battle::HandOver{cao_cao, SeatId{2}}), "wrong_seat");
  EXPECT_EQ(host().order(battle::HandOver{cao_cao, SeatId{4}}), "wrong_seat");
  EXPECT_EQ(host().order(battle::HandOver{xiahou_dun, SeatId{0}}), "");
  EXPECT_EQ(seat_of(xiahou_dun), 0U);
}

TEST_F(CoOp, TakingBackTheUnitsOfAnAbsentAllyLetsPlayGoOn) {
  begin();
  party.ally_field.reset();
  ASSERT_EQ(host().order(battle::EndPhase{}), "");
  ASSERT_EQ(host().order(battle::HandOver{xiahou_dun, SeatId{0}}), "");
  EXPECT_EQ(host().order(battle::Wait{xiahou_dun}), "");
  EXPECT_EQ(host().order(battle::EndPhase{}), "");
  rig.settle();
  EXPECT_EQ(host().battle().flow().turn(), 2);
}

TEST_F(CoOp, WhenTheHostLeavesThePartyTheAllyGetsTheUnitsAndTheSay) {
  begin();
  ASSERT_EQ(party.host_camp->command("leave_seat {}"), "");
  rig.settle();
  EXPECT_EQ(seat_of(cao_cao), 1U);
  EXPECT_EQ(host().battle().info().viewer(), v1::TEAM_UNSPECIFIED);
  EXPECT_EQ(host().order(battle::Wait{cao_cao}), "not_seated");
  EXPECT_EQ(ally().order(battle::Resign{}), "");
}

TEST_F(CoOp, SeatsInACampaignBattleAreNotTakenOrLeftThere) {
  Guest stranger(rig, "Stranger");
  EXPECT_EQ(stranger.enter(host().room_id(), party.room.invitation())->command("take_seat {}"),
            "seated_by_party");
  EXPECT_EQ(ally().command("leave_seat {}"), "seated_by_party");
}

TEST_F(CoOp, ACrashDuringTheComputersPhaseDoesNotStopIt) {
  begin();
  ASSERT_EQ(host().order(battle::EndPhase{}), "");
  ASSERT_EQ(ally().order(battle::EndPhase{}), "");
  ASSERT_EQ(ally().battle().flow().acting(), v1::TEAM_ENEMY);
  rig.crash();
  host().catch_up();
  EXPECT_EQ(host().battle().flow().turn(), 2);
}

TEST_F(CoOp, AStalledSocketsEndDoesNotEvictTheOneThatReplacedIt) {
  begin();
  const auto stalled = ally().link().shared_from_this();
  const auto stalled_session = stalled->endpoint;
  ASSERT_EQ(ally().connect(), "");
  EXPECT_EQ(stalled->closed_with, server::Closing::going_away);
  stalled_session->on_message(ally().prepare(text_as<v1::Command>("battle { end_phase {} }")));
  stalled_session->on_closed();
  rig.settle();
  EXPECT_TRUE(ally().link().is_open());
  EXPECT_EQ(ally().order(battle::Wait{xiahou_dun}), "");
}

TEST_F(CoOp, PresenceListsTheSeatedWhoAreConnected) {
  rig.settle();
  EXPECT_EQ(host().received().back().presence().account_ids_size(), 2);
  party.ally_field.reset();
  rig.settle();
  EXPECT_THAT(host().received().back().presence().account_ids(),
              ElementsAre(party.host.account().id()));
}

TEST_F(CoOp, QueriesAnswerFromTheAskersSeat) {
  begin();
  EXPECT_GT(host().ask("options { unit_id: 1 }").options().moves_size(), 10);
  const v1::Options not_mine = ally().ask("options { unit_id: 1 }").options();
  EXPECT_EQ(not_mine.moves_size(), 0);
  EXPECT_GT(not_mine.threat_size(), 10);
  EXPECT_EQ(host().ask("options { unit_id: 99 }").error().code(), "unknown_unit");
  EXPECT_EQ(host().ask("forecast { unit_id: 1 target_id: 3 }").error().code(), "out_of_range");
  EXPECT_EQ(host()
                .ask("forecast { unit_id: 1 target_id: 3 from { x: -2147483648 y: 2147483647 } }")
                .error()
                .code(),
            "unreachable");
  const v1::Forecast fire =
      host()
          .ask("forecast { unit_id: 1 target_id: 4 skill_id: 'fire_tactic' from { x: 4 y: 4 } }")
          .forecast();
  EXPECT_EQ(fire.blow().hit_percent(), 100);
  EXPECT_GT(fire.blow().damage(), 0);
  EXPECT_GT(host().ask("danger {}").danger().cells_size(), 10);
  EXPECT_EQ(host().ask("list_games {}").error().code(), "unknown_message");
}

TEST(LateJoiner, IsSeatedInTheOpenBattleAndGivenAUnit) {
  Rig rig;
  Guest host(rig, "Host");
  Guest late(rig, "Late");
  const v1::RoomFound room = host.new_campaign();
  const auto camp = host.enter(room.room_id());
  ASSERT_EQ(camp->command("save { start_battle { scenario_id: '001_yellow_turbans' } }"), "");
  const auto field = late.enter(camp->save().status().battle_id(), room.invitation());
  EXPECT_EQ(field->battle().info().viewer(), v1::TEAM_UNSPECIFIED);

  late.sit_down(room);
  field->catch_up();
  EXPECT_EQ(field->battle().info().viewer(), v1::TEAM_PLAYER);
  EXPECT_EQ(field->battle().units(1).seat(), 1U);
  EXPECT_TRUE(same(field->view(), field->fresh_snapshot()));
}

TEST(Skirmish, TwentyWhoRaceForTwoSeatsLeaveTwoSeatedAndEveryRosterAgreeing) {
  Rig rig(7);
  Guest host(rig, "Host");
  std::deque<Guest> guests;
  for (int guest = 0; guest < 20; ++guest) guests.emplace_back(rig, "Racer");
  for (int race = 0; race < 3; ++race) {
    const v1::RoomFound room = host.host("seats_per_side: 2").room();
    ASSERT_EQ(host.enter(room.room_id())->command("table { seat_computer { seat: 1 } }"), "");
    std::vector<std::unique_ptr<Client>> racers;
    racers.reserve(guests.size());
    for (Guest& guest : guests) racers.push_back(guest.enter(room.room_id(), room.invitation()));
    for (std::size_t place = 0; place < racers.size(); ++place) {
      std::swap(racers[place], racers[rig.scheduler().below(static_cast<int>(place) + 1)]);
    }
    for (const auto& racer : racers)
      racer->link().to_server(racer->prepare(text_as<v1::Command>("take_seat {}")));
    rig.settle();

    int seated = 0;
    for (const auto& racer : racers) {
      seated += racer->battle().info().viewer() == v1::TEAM_UNSPECIFIED ? 0 : 1;
      EXPECT_TRUE(same(racer->battle().seating(), racers[0]->battle().seating()));
    }
    EXPECT_EQ(seated, 2);
    EXPECT_EQ(rig.sql("SELECT count(*) FROM seat WHERE room_id = '" + room.room_id() + "'"), "3");
  }
}

TEST(Skirmish, AdminsSeeAResignationAtOnce) {
  Rig rig;
  Guest guest(rig, "Solo");
  const auto player = guest.enter(guest.new_skirmish(true).room_id());
  EXPECT_EQ(player->battle().seating().free_size(), 0);
  ASSERT_EQ(player->order(battle::EndPhase{}), "");
  player->catch_up();
  EXPECT_EQ(player->order(battle::Resign{}), "");
  EXPECT_EQ(rig.sql("SELECT stage, winner FROM battle"), "finished|enemy");
  EXPECT_TRUE(guest.ask("list_games {}").games().games(0).finished());
}

TEST(Rooms, AnIdleRoomIsUnloadedAndComesBackAsItWas) {
  Rig rig;
  Guest guest(rig, "Solo");
  const v1::RoomFound room = guest.new_skirmish(true);
  const auto player = guest.enter(room.room_id());
  ASSERT_EQ(player->order(battle::EndPhase{}), "");
  rig.pass(server::Milliseconds(600'000));
  EXPECT_EQ(rig.loaded_rooms(), 1U) << "somebody is in it";

  const v1::Snapshot before = player->view();
  player->link().cut();
  rig.pass(server::Milliseconds(59'000));
  EXPECT_EQ(rig.loaded_rooms(), 1U);
  rig.pass(server::Milliseconds(1'000));
  EXPECT_EQ(rig.loaded_rooms(), 0U);
  EXPECT_EQ(rig.sql("SELECT stage, commands, (SELECT count(*) FROM journal) FROM battle"),
            "fighting|2|0");
  player->catch_up();
  EXPECT_TRUE(same(player->view(), before));
}

TEST(Rooms, OnlyTheSeatedAndTheInvitedAreLetIn) {
  Rig rig;
  Guest host(rig, "Host");
  Guest stranger(rig, "Stranger");
  const v1::RoomFound room = host.new_skirmish();
  EXPECT_EQ(stranger.device_for(room.room_id())->connect(), "not_invited");
  EXPECT_EQ(stranger.device_for(room.room_id(), stranger.new_skirmish().invitation())->connect(),
            "not_invited");
  EXPECT_EQ(stranger.device_for("no-such-room")->connect(), "unknown_room");
  EXPECT_EQ(Client(rig, room.room_id(), {}).connect(), "bad_token");
  EXPECT_EQ(Client(rig, room.room_id(), host.hello()).connect(), "bad_request")
      << "it names no instance";
  EXPECT_EQ(stranger.device_for(room.room_id(), room.invitation())->connect(), "");
}

TEST(Rooms, ADamagedGameIsRefusedAndReportedWhileOthersPlayOn) {
  Rig rig;
  Guest guest(rig, "Solo");
  const v1::RoomFound battle = guest.new_skirmish();
  const v1::RoomFound save = guest.new_campaign();
  rig.sql("UPDATE battle SET snapshot = x'ff'; UPDATE save SET progress = '{}'");
  EXPECT_EQ(guest.device_for(battle.room_id())->connect(), "room_damaged");
  EXPECT_EQ(guest.device_for(save.room_id())->connect(), "room_damaged");
  EXPECT_EQ(guest.enter(guest.new_skirmish().room_id())->order(battle::EndPhase{}), "");
  EXPECT_THAT(admin::verify(rig.database()).problems,
              ElementsAre(testing::StartsWith("save " + save.room_id()),
                          testing::StartsWith("battle " + battle.room_id())));
}

}  // namespace
}  // namespace guandu::test

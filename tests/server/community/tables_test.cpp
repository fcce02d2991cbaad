#include <gmock/gmock.h>

#include "server/admin/rerun.hpp"
#include "server/admin/verify.hpp"
#include "tests/server/rig/duel.hpp"
#include "tests/support/same.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* ready = "battle { end_phase {} }";

std::vector<std::string> seats_in(const Client& client) {
  std::vector<std::string> seats;
  for (const v1::Seat& seat : client.battle().seating().taken()) {
    seats.push_back(std::to_string(seat.number()) +
                    (seat.computer() ? "computer" : seat.account().name()));
  }
  return seats;
}

TEST(Settings, ThatMakeNoGameAreRefusedWithTheRangeThatWould) {
  Rig rig;
  Guest ana(rig, "Ana");
  for (const char* settings :
       {"seats_per_side: 3", "seconds_per_turn: 9", "seconds_per_turn: 0", "bank {}",
        "bank { seconds: 60 increment_seconds: 601 }", "days_per_turn: 15", "grace_seconds: 5",
        "days_per_turn: 1 grace_seconds: 60", "draft_points: 1", "draft_points: 4294967295"}) {
    EXPECT_EQ(ana.host(settings).error().code(), "bad_settings") << settings;
  }
  EXPECT_EQ(ana.host("days_per_turn: 15").error().message(),
            "Days per turn must be from 1 to 14, not 15.");
  EXPECT_EQ(rig.sql("SELECT count(*) FROM battle"), "0");
}

TEST(Seats, TheFightingWaitsForEverySeatAndANewcomerHasToSayReadyItself) {
  Rig rig;
  Duel game(rig, "");
  ASSERT_EQ(game.second->command(ready), "");
  ASSERT_EQ(game.second->command("battle { unready {} }"), "");
  EXPECT_EQ(game.second->command("battle { unready {} }"), "no_change");
  ASSERT_EQ(game.second->command(ready), "");
  ASSERT_EQ(game.second->command("leave_seat {}"), "");
  ASSERT_EQ(game.first->command(ready), "");
  ASSERT_EQ(game.second->command("take_seat {}"), "");
  EXPECT_EQ(game.flow().stage(), v1::STAGE_DEPLOYMENT);
  ASSERT_EQ(game.second->command(ready), "");
  EXPECT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
}

TEST(Seats, TwoASideShareTheUnitsAndTheComputerTakesAnyOfThem) {
  Rig rig;
  Duel game(rig, "seats_per_side: 2");
  ASSERT_EQ(game.first->command("take_seat { number: 1 }"), "");
  EXPECT_EQ(game.table().host_id(), game.ana.account().id());
  EXPECT_EQ(game.first->command("table { seat_computer { seat: 4 } }"), "no_free_seat");
  EXPECT_EQ(game.first->command("table { seat_computer { seat: 2 } }"), "no_free_seat");
  ASSERT_EQ(game.first->command("table { seat_computer { seat: 0 } }"), "");
  ASSERT_EQ(game.first->command("table { seat_computer { seat: 5 } }"), "");
  EXPECT_THAT(seats_in(*game.first), ElementsAre("1Ana", "4Bo", "0computer", "5computer"));
  std::map<unsigned, int> hands;
  for (const v1::Unit& unit : game.first->battle().units()) ++hands[unit.seat()];
  EXPECT_EQ(hands, (std::map<unsigned, int>{{0, 6}, {1, 6}, {4, 6}, {5, 6}}));

  game.begin();
  EXPECT_THAT(game.flow().awaited_seats(), ElementsAre(1));
  ASSERT_EQ(game.first->command(ready), "");
  EXPECT_THAT(game.flow().awaited_seats(), ElementsAre(4));
  EXPECT_EQ(game.first->command("battle { resign {} }"), "");
  EXPECT_EQ(game.table().ending(), v1::ENDING_RESIGNED);
}

TEST(Seats, AFreeSeatKeepsAUnitSoThatNoFightBeginsWithoutIt) {
  Rig rig;
  Duel game(rig, "seats_per_side: 2 fog: true");
  ASSERT_EQ(game.first->command("table { seat_computer { seat: 5 } }"), "");
  std::vector<std::string> answers;
  const v1::BattleView before = game.first->battle();
  for (const v1::Unit& unit : before.units()) {
    if (unit.seat() != 1) continue;
    answers.push_back(
        game.first->command("battle { hand_over { unit_id: " + std::to_string(unit.id()) + " } }"));
  }
  EXPECT_THAT(answers, ElementsAre("", "", "", "", "", "bad_request"));
  game.begin();
  EXPECT_EQ(game.flow().stage(), v1::STAGE_DEPLOYMENT);
}

TEST(Seats, NobodyCrossesToASeatThatWasLeftFreeForWantOfUnits) {
  pack::Files files = small_pack_files();
  files["scenarios/pair.json"] = R"({"id": "pair", "name": "Pair", "mode": "skirmish",
    "map": {"rows": ["PPPPPPPPP"]}, "deployments": [
      {"unit_id": "a", "class_id": "spy", "team": "player", "pos": [0, 0]},
      {"unit_id": "b", "class_id": "spy", "team": "enemy", "pos": [8, 0]}]})";
  Rig rig(1, files);
  Duel game(rig, "seats_per_side: 2 fog: true", "pair");
  game.begin();
  ASSERT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  EXPECT_EQ(game.second->command("take_seat { number: 1 }"), "wrong_stage");
}

TEST(Seats, SomebodyKickedIsShownOutAndStaysOut) {
  Rig rig;
  Duel game(rig, "listed: true");
  ASSERT_EQ(game.second->command(ready), "");
  EXPECT_EQ(game.first->command("table { kick { seat: 0 } }"), "bad_request");
  ASSERT_EQ(game.first->command("table { kick { seat: 4 } }"), "");
  rig.settle();
  EXPECT_EQ(game.second->received().back().error().code(), "kicked");
  rig.crash();
  EXPECT_EQ(game.second->connect(), "kicked");
  EXPECT_THAT(game.flow().ended_seats(), IsEmpty());
  ASSERT_EQ(game.first->command("table { seat_computer { seat: 4 } }"), "");
  ASSERT_EQ(game.first->command("table { kick { seat: 4 } }"), "");
  rig.settle();
  EXPECT_THAT(game.flow().ended_seats(), IsEmpty());
  EXPECT_THAT(seats_in(*game.first), ElementsAre("0Ana"));
}

TEST(Seats, WhenTheHostLeavesTheNextIsHostAndWhenAllHaveLeftItIsCalledOff) {
  Rig rig;
  Duel game(rig, "");
  ASSERT_EQ(game.first->command("leave_seat {}"), "");
  EXPECT_EQ(game.table().host_id(), game.bo.account().id());
  ASSERT_EQ(game.second->command("leave_seat {}"), "");
  EXPECT_EQ(game.table().ending(), v1::ENDING_CALLED_OFF);
  EXPECT_EQ(game.first->command("take_seat {}"), "wrong_stage");
}

TEST(Seats, ATeammateWhoLeavesIsStoodInForAndTheLastOfASideForfeits) {
  Rig rig;
  Duel game(rig, "seats_per_side: 2");
  Guest cy(rig, "Cy");
  const auto teammate = cy.sit_down(game.room);
  ASSERT_EQ(game.first->command("table { seat_computer { seat: 5 } }"), "");
  ASSERT_EQ(teammate->command(ready), "");
  game.begin();
  ASSERT_EQ(game.first->command("leave_seat {}"), "");
  EXPECT_THAT(game.flow().awaited_seats(), ElementsAre(1));
  ASSERT_EQ(teammate->command("leave_seat {}"), "");
  EXPECT_EQ(game.table().ending(), v1::ENDING_FORFEITED);
  EXPECT_EQ(game.flow().winner(), v1::TEAM_ENEMY);
}

TEST(Seats, UnderFogNobodyCarriesATeammatesDeploymentToTheOtherSide) {
  Rig rig;
  Duel game(rig, "seats_per_side: 2 fog: true");
  ASSERT_EQ(game.second->command("take_seat { number: 5 }"), "");
  ASSERT_EQ(game.second->command("take_seat { number: 1 }"), "");
  EXPECT_EQ(game.second->battle().units_size(), 12);
  ASSERT_EQ(game.second->command("leave_seat {}"), "");
  EXPECT_EQ(game.second->command("take_seat { number: 4 }"), "seen_other_side");
  EXPECT_EQ(game.second->command("take_seat {}"), "");
  EXPECT_EQ(game.second->battle().info().viewer(), v1::TEAM_PLAYER);
}

TEST(Draft, EachSideFieldsWhatItsPointsBuy) {
  Rig rig;
  Duel game(rig, "draft_points: 60");
  for (Client* player : {game.first.get(), game.second.get()}) {
    const auto own_units = [&](v1::Standing standing) {
      std::vector<v1::Unit> units;
      for (const v1::Unit& unit : player->battle().units()) {
        const bool own = unit.identity().team() == player->battle().info().viewer();
        if (own && unit.standing() == standing) units.push_back(unit);
      }
      return units;
    };
    const auto field = [&](const v1::Unit& unit, const char* fielded) {
      return player->command("battle { set_fielded { unit_id: " + std::to_string(unit.id()) +
                             " fielded: " + fielded + " } }");
    };
    const v1::Unit benched = own_units(v1::STANDING_RESERVE).back();
    EXPECT_EQ(field(benched, "true"), "over_budget");
    for (const v1::Unit& unit : own_units(v1::STANDING_FIELDED))
      ASSERT_EQ(field(unit, "false"), "");
    EXPECT_EQ(player->command(ready), "roster_empty");
    int spent = 0;
    for (const v1::Unit& unit : own_units(v1::STANDING_RESERVE)) {
      const bool affordable = spent + unit.identity().cost() <= 60;
      ASSERT_EQ(field(unit, "true"), affordable ? "" : "over_budget");
      spent += affordable ? unit.identity().cost() : 0;
    }
    EXPECT_GT(spent, 45);
  }
  game.begin();
  game.play_until_turn(100);
  EXPECT_EQ(game.table().ending(), v1::ENDING_FOUGHT);
}

TEST(Draft, GivesEachOfTwoTeammatesUnitsOnTheFieldAndInReserve) {
  Rig rig;
  const Duel game(rig, "draft_points: 100 seats_per_side: 2");
  std::set<std::pair<unsigned, v1::Standing>> kinds;
  for (const v1::Unit& unit : game.first->battle().units())
    kinds.emplace(unit.seat(), unit.standing());
  EXPECT_EQ(kinds.size(), 8U);
}

TEST(Draft, TheComputerPicksAnArmyForASeatThatWasLeftWithNone) {
  Rig rig;
  Duel game(rig, "draft_points: 60");
  for (int id = 13; id <= 24; ++id) {
    game.second->command("battle { set_fielded { unit_id: " + std::to_string(id) + " } }");
  }
  ASSERT_EQ(game.second->command(ready), "roster_empty");
  ASSERT_EQ(game.second->command("leave_seat {}"), "");
  ASSERT_EQ(game.first->command("table { seat_computer { seat: 4 } }"), "");
  ASSERT_EQ(game.first->command(ready), "");
  EXPECT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
}

TEST(Draws, NeedBothSidesAndAnOfferDoesNotStandForEver) {
  Rig rig;
  Duel game(rig, "");
  const std::string offer = "table { offer_draw {} }";
  EXPECT_EQ(game.first->command(offer), "wrong_stage");
  game.begin();
  EXPECT_EQ(game.second->command("table { decline_draw {} }"), "no_offer");
  ASSERT_EQ(game.first->command(offer), "");
  EXPECT_EQ(game.first->command(offer), "no_change");
  ASSERT_EQ(game.second->command("table { decline_draw {} }"), "");
  ASSERT_EQ(game.second->command(offer), "");
  game.play_until_turn(2);
  EXPECT_EQ(game.table().draw_offered_by(), v1::TEAM_ENEMY);
  game.play_until_turn(3);
  ASSERT_EQ(game.first->command(offer), "");
  EXPECT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  ASSERT_EQ(game.second->command(offer), "");
  EXPECT_EQ(game.table().ending(), v1::ENDING_DRAW_AGREED);
  EXPECT_EQ(game.flow().winner(), v1::TEAM_UNSPECIFIED);
  EXPECT_THAT(admin::rerun(rig.database()).divergences, IsEmpty());
}

TEST(Draws, AreRefusedByTheComputer) {
  Rig rig;
  Guest ana(rig, "Ana");
  const auto alone = ana.enter(ana.new_skirmish(true).room_id());
  ASSERT_EQ(alone->command(ready), "");
  alone->catch_up();
  EXPECT_EQ(alone->command("table { offer_draw {} }"), "draw_refused");
}

TEST(Rematch, IsMadeOnceWhenAllHaveAskedWithTheSidesSwapped) {
  for (int seed = 1; seed <= 6 * test_scale(); ++seed) {
    Rig rig(seed);
    Duel game(rig, "fog: true seconds_per_turn: 45");
    const std::string rematch = "table { rematch {} }";
    game.begin();
    EXPECT_EQ(game.first->command(rematch), "wrong_stage");
    ASSERT_EQ(game.first->command("battle { resign {} }"), "");
    rig.strike_now_and_then(12);
    ASSERT_EQ(game.first->command(rematch), "");
    ASSERT_EQ(game.first->command("table { rematch { withdraw: true } }"), "");
    ASSERT_EQ(game.second->command(rematch), "");
    EXPECT_EQ(game.table().rematch_room_id(), "");
    ASSERT_EQ(game.first->command(rematch), "");
    rig.strike_now_and_then(0);
    const auto again = game.ana.enter(game.table().rematch_room_id());
    EXPECT_THAT(seats_in(*again), ElementsAre("4Ana", "0Bo"));
    EXPECT_TRUE(same(again->table().settings(), game.table().settings()));
    EXPECT_EQ(rig.sql("SELECT count(*) FROM battle"), "2");
  }
}

TEST(Rematch, KeepsASeatForSomebodyWhoWasStoodInFor) {
  for (const bool asks : {false, true}) {
    Rig rig;
    Duel game(rig, "bot_replaces: true");
    game.begin();
    ASSERT_EQ(game.second->command("leave_seat {}"), "");
    ASSERT_EQ(game.first->command("battle { resign {} }"), "");
    if (asks) {
      ASSERT_EQ(game.second->command("table { rematch {} }"), "");
    }
    ASSERT_EQ(game.first->command("table { rematch {} }"), "");
    const auto again = game.bo.enter(game.table().rematch_room_id());
    again->catch_up();
    EXPECT_EQ(again->command("take_seat {}"), asks ? "already_seated" : "");
    EXPECT_THAT(seats_in(*again), ElementsAre("4Ana", "0Bo"));
    EXPECT_THAT(again->battle().flow().ended_seats(), IsEmpty());
  }
}

TEST(Rematch, SeatsNoDeletedAccountAndTheOldRoomForgetsIt) {
  Rig rig;
  Duel game(rig, "");
  game.begin();
  ASSERT_EQ(game.second->say("good game"), "");
  ASSERT_EQ(game.second->command("battle { resign {} }"), "");
  ASSERT_EQ(game.second->command("table { rematch {} }"), "");
  ASSERT_TRUE(game.bo.ask("delete_account {}").has_done());
  rig.settle();
  EXPECT_THAT(seats_in(*game.first), ElementsAre("0Ana", "4Deleted player"));
  EXPECT_THAT(game.ana.enter(game.room.room_id())->chat(), IsEmpty());
  ASSERT_EQ(game.first->command("table { rematch {} }"), "");
  EXPECT_THAT(seats_in(*game.ana.enter(game.table().rematch_room_id())), ElementsAre("4Ana"));
}

void abandon(Rig& rig, Guest& ana, Guest& bo, int stage) {
  const std::array clocks{"", "grace_seconds: 30",
                          "bank { seconds: 600 } grace_seconds: 30 bot_replaces: true",
                          "days_per_turn: 3"};
  const v1::RoomFound room = ana.host(clocks.at((stage / 5) % clocks.size()), "night_raid").room();
  if (stage % 5 == 0) return;
  const auto first = ana.enter(room.room_id());
  if (stage % 5 == 1) return;
  const auto second = bo.sit_down(room);
  if (stage % 5 == 2) return;
  first->command(ready);
  second->command(ready);
  if (stage % 5 == 4) second->command("battle { resign {} }");
  rig.settle();
}

// Ten thousand in the long run.
TEST(AbandonedRooms, LeaveNoRoomLoadedAndNoTimerBehind) {
  Rig rig(1, small_pack_files(), {.commands_per_second = 0, .rooms_per_account = 0});
  Guest ana(rig, "Ana");
  Guest bo(rig, "Bo");
  rig.pass_seconds(15);
  const std::size_t timers_at_rest = rig.scheduler().timers();
  for (int count = 0; count < 500 * test_scale(); ++count) abandon(rig, ana, bo, count);
  EXPECT_GT(rig.loaded_rooms(), 300U);
  for (int count = 0; count < 4; ++count) rig.pass(std::chrono::minutes(5));
  EXPECT_EQ(rig.loaded_rooms(), 0U);
  EXPECT_EQ(rig.scheduler().timers(), timers_at_rest);
  EXPECT_EQ(rig.sql("SELECT count(*) FROM journal"), "0");
  EXPECT_EQ(rig.sql("SELECT count(*) FROM battle WHERE stage != 'finished' "
                    "AND settings ->> '$.grace_seconds' IS NOT NULL"),
            "0");
}

}  // namespace
}  // namespace guandu::test

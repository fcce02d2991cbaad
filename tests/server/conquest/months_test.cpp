#include <gmock/gmock.h>

#include "server/admin/verify.hpp"
#include "tests/server/rig/disk.hpp"
#include "tests/server/rig/rivals.hpp"
#include "tests/support/same.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

// Each firing of this row leaves a line, so that a capture that happened twice would show.
const std::string on_capture =
    R"(["occupy_city", 1, true, ["NoticeToHistoryLog", "A gate falls."]])";

int month_of(const Rig& rig) { return std::stoi(rig.sql("SELECT month FROM save")); }

// All that a month changes.
std::string stored_realm(const Rig& rig) {
  return rig.sql(
      "SELECT year, month, (SELECT count(*) FROM history), (SELECT count(*) FROM firing), "
      "(SELECT group_concat(id) FROM event), state FROM save JOIN world ON save_id = id");
}

std::string stored_stage(const Rig& rig) {
  return rig.sql(
      "SELECT progress ->> '$.stage', month, (SELECT count(*) FROM battle), "
      "(SELECT count(*) FROM battle WHERE stage = 'finished'), (SELECT count(*) FROM outbox), "
      "coalesce(json_array_length(progress, '$.results'), 0) FROM save");
}

// Red attacks in person, and then never comes to the field.
void leave_the_siege_to_bots(const Rivals& game) {
  game.attack(2, true);
  ASSERT_EQ(game.blue->command("conquest { set_stance { defend_in_person: true } }"), "");
  ASSERT_EQ(game.red->command("conquest { set_ready { ready: true } }"), "");
  game.blue->link().to_server(
      game.blue->prepare(text_as<v1::Command>("conquest { set_ready { ready: true } }")));
}

TEST(MonthTimer, SurvivesARestartIsNotChargedForItAndRunsWithNobodyConnected) {
  Rig rig(1, isle_files());
  Rivals game(rig, "minutes_per_month: 2");
  game.red.reset();
  game.blue.reset();
  rig.pass_seconds(100);
  rig.crash(24h);
  rig.pass_seconds(15);
  EXPECT_EQ(month_of(rig), 1);
  rig.pass_seconds(10);
  EXPECT_EQ(month_of(rig), 2);
  rig.pass_seconds(125);
  EXPECT_EQ(month_of(rig), 3);
}

TEST(MonthTimer, StandsStillWhileNobodyLeads) {
  Rig rig(1, isle_files());
  const Rivals game(rig, "minutes_per_month: 1");
  EXPECT_NE(game.view().status().turns_at_ms(), 0);
  ASSERT_EQ(game.blue->command("leave_seat {}"), "");
  ASSERT_EQ(game.red->command("leave_seat {}"), "");
  rig.pass_seconds(70);
  EXPECT_EQ(month_of(rig), 1);
  EXPECT_EQ(game.view().status().turns_at_ms(), 0);
}

TEST(Months, EachFiringIsLoggedWithItsDateRowAndTrace) {
  Rig rig(
      1,
      isle_files(
          R"(["month", 1, ["and", ["Date", "==", 190, 3], ["not", false]], ["NewYear"], ["DeleteEvent"]])"));
  const Rivals game(rig);
  const std::string id = rig.sql("SELECT id FROM event WHERE priority = 1");
  for (int month = 0; month < 3; ++month) game.end_month();
  EXPECT_EQ(
      rig.sql("SELECT year, month, target, trace, actions FROM firing WHERE event_id = " + id),
      R"(190|3|MONTH|[[["Date"],["ConstBool","not"]],"and"]|NewYear,DeleteEvent)");
  EXPECT_EQ(rig.sql("SELECT count(*) FROM event WHERE id = " + id), "0");
}

TEST(Months, OnlyTheLatestFiringsAreKept) {
  Rig rig(1, isle_files());
  const Rivals game(rig);
  rig.sql("INSERT INTO firing SELECT id, 10000, 190, 1, 'MONTH', 1, '[]', '' FROM save");
  game.end_month();
  EXPECT_EQ(rig.sql("SELECT min(id) FROM firing"), "10000");
}

TEST(Months, RowsThatActionsInsertAreStored) {
  Rig rig(1, isle_files(R"(["month", 1, true, ["OpenNationBetting", 1, 500], ["DeleteEvent"]])"));
  const Rivals game(rig);
  game.end_month();
  EXPECT_EQ(rig.sql("SELECT condition FROM event WHERE target = 'DESTROY_NATION'"),
            R"(["RemainNation","<=",1])");
  ASSERT_EQ(game.red->command(
                "conquest { order { officer_id: 1 bet { bet_id: 1 nation_ids: 3 stake: 250 } } }"),
            "");
  game.end_month();
  EXPECT_EQ(game.blue->conquest().bets().bets(0).tickets(0).stake(), 250);
}

TEST(Months, ABadRowRollsItsMonthBackWholeStopsNoOtherSaveAndResumesOnceMended) {
  Rig rig(1, isle_files());
  const Rivals game(rig, "skip_peace: true");
  const std::string before = stored_realm(rig);
  rig.sql(
      R"(INSERT INTO event SELECT id, 99, 'MONTH', 1, 'true', '[["NewYear"], ["NewYaer"]]' FROM save)");
  game.attack(2);
  game.end_month();
  EXPECT_EQ(game.view().status().calendar_error(),
            "event row 99, action 2: unknown action `NewYaer`");
  EXPECT_EQ(game.owner_of(2), 2);
  rig.sql(
      "CREATE TABLE aside AS SELECT * FROM event WHERE id = 99; DELETE FROM event WHERE id = 99");
  EXPECT_EQ(stored_realm(rig), before);
  rig.sql("INSERT INTO event SELECT * FROM aside");
  EXPECT_THAT(admin::verify(rig.database()).problems, ElementsAre(HasSubstr("event row 99")));

  Guest cy(rig, "Cy");
  const auto other =
      cy.enter(cy.ask("create_conquest { request_key: 'k' world_id: 'isle' }").room().room_id());
  ASSERT_EQ(other->command("conquest { lead { nation_id: 1 } }"), "");
  ASSERT_EQ(other->command("conquest { set_ready { ready: true } }"), "");
  rig.pass_seconds(6);
  EXPECT_EQ(other->conquest().status().date().month(), 2);
  EXPECT_EQ(game.view().status().date().month(), 1);

  rig.sql(R"(UPDATE event SET action = '[["DeleteEvent"]]' WHERE id = 99)");
  rig.pass_seconds(6);
  EXPECT_EQ(game.view().status().calendar_error(), "");
  EXPECT_EQ(game.view().status().date().month(), 2);
  EXPECT_EQ(game.owner_of(2), 1);
}

// Only a commit changes the disk, so a kill after each one that matters stands for a kill anywhere.
TEST(Months, AKillAtAnyPointLeavesEachStageWhollyDoneOrNotBegun) {
  const auto play = [](bool with_kills) {
    Rig rig(1, isle_files(on_capture));
    const Rivals game(rig, "skip_peace: true minutes_per_battle: 1");
    const std::string before = stored_realm(rig);
    std::vector<std::string> stages{stored_stage(rig)};
    leave_the_siege_to_bots(game);
    for (int waits = 0, commits = 0; month_of(rig) == 1 && waits < 200;
         commits = commits_so_far()) {
      EXPECT_EQ(stored_realm(rig), before);
      while (commits == commits_so_far() && waits < 200) {
        if (rig.step()) continue;
        rig.scheduler().advance(1s);
        ++waits;
      }
      if (stored_stage(rig) == stages.back()) continue;
      stages.push_back(stored_stage(rig));
      if (with_kills) rig.crash();
    }
    rig.pass_seconds(6);
    EXPECT_THAT(stages,
                ElementsAre("CONQUEST_STAGE_ORDERS|1|0|0|0|0", "CONQUEST_STAGE_BATTLES|1|1|0|0|0",
                            "CONQUEST_STAGE_BATTLES|1|1|1|1|0", "CONQUEST_STAGE_BATTLES|1|1|1|0|1",
                            "CONQUEST_STAGE_ORDERS|2|1|1|0|0"));
    EXPECT_EQ(rig.sql("SELECT count(*) FROM history WHERE text = 'A gate falls.'"), "1");
    return stored_realm(rig);
  };
  EXPECT_EQ(play(true), play(false));
}

TEST(Months, CrashesFailedCommitsAndCutSocketsChangeNothingOfTheOutcome) {
  const auto play = [](int seed, int rarity) {
    Rig rig(seed, isle_files(on_capture));
    const Rivals game(rig, "skip_peace: true minutes_per_battle: 1");
    rig.strike_now_and_then(rarity);
    for (const int city : {2, 3}) {
      EXPECT_EQ(game.blue->command("conquest { set_stance { defend_in_person: true } }"), "");
      game.attack(city, city == 2);
      game.end_month();
      for (int waits = 0; game.view().status().date().month() != city && waits < 200; ++waits) {
        rig.scheduler().advance(5s);
        game.red->catch_up();
      }
    }
    EXPECT_EQ(rig.faults_struck() > 0, rarity > 0);
    rig.strike_now_and_then(0);
    fail_commits(0);
    EXPECT_TRUE(same(game.red->view(), game.red->fresh_snapshot()));
    EXPECT_EQ(rig.sql("SELECT count(*) FROM history WHERE text = 'A gate falls.'"), "2");
    return stored_realm(rig);
  };
  const std::string undisturbed = play(1, 0);
  for (int seed = 1; seed <= 3 * test_scale(); ++seed)
    EXPECT_EQ(play(seed, 20), undisturbed) << "seed " << seed;
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include "server/admin/verify.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string buy_bean = "save { buy { item_id: 'bean' } }";

// After the second scenario, with gold to spend and, if asked, its choice still to make.
std::string veterans_file(bool choice_pending) {
  return std::string(
             R"({"save_version": 1, "current_scenario_id": "003_xingyang_ambush", "gold": 1000,
    "completed_scenarios": ["001_yellow_turbans", "002_sishui_gate"], "inventory": {"bean": 2, "iron_sword": 1},
    "joined_officers": ["cao_cao", "xiahou_dun"], "roster": {},)") +
         (choice_pending
              ? R"("flags": {}, "pending_post_battle_choice_scenario_id": "002_sishui_gate"})"
              : R"("flags": {"regrouped_after_sishui": true}})");
}

struct Camp : testing::Test {
  Client& host() const { return *party.host_camp; }
  Client& ally() const { return *party.ally_camp; }

  void move_to_imported(const std::string& file) {
    const v1::ServerMessage answer = party.host.import_save(file);
    ASSERT_EQ(answer.error().message(), "");
    party.room = answer.room();
    party.host_camp = party.host.enter(party.room.room_id());
    party.ally_camp = party.ally.sit_down(party.room);
    rig.settle();
  }
  std::string stored_progress() const {
    return rig.sql("SELECT progress FROM save WHERE id = '" + party.room.room_id() + "'");
  }

  // The party's share of its nation's taxes, by the chronicle.
  int taxes() const {
    return std::stoi(
        rig.sql("SELECT sum(CAST(substr(text, instr(text, '<C>') + 3) AS INTEGER)) "
                "FROM history WHERE text LIKE '%army''s purse%'"));
  }

  Rig rig;
  Party party{rig};
};

TEST_F(Camp, AVictoryPaysRunsEachMonthInACommitOfItsOwnAndOpensTheNextBriefing) {
  rig.sql(R"(CREATE TABLE written (months, gold);
    CREATE TRIGGER note AFTER UPDATE ON save WHEN new.battle_id IS NULL
    BEGIN INSERT INTO written VALUES (12 * new.year + new.month, new.gold); END)");
  party.win_next_battle();

  const v1::SaveView& save = ally().save();
  EXPECT_EQ(save.status().stage(), v1::SAVE_STAGE_CAMP);
  EXPECT_EQ(save.briefing().scenario_id(), "002_sishui_gate");
  EXPECT_EQ(save.report().spoils().gold(), 300);
  // The reward, one gift, four harvests and four salaries.
  EXPECT_EQ(save.status().gold() - taxes(), 300 + 150 + (4 * 60) + (4 * 30));
  EXPECT_GT(taxes(), 0);
  // The reward, its claims, then the 69 months from May 184 to February 190.
  EXPECT_EQ(rig.sql("SELECT count(*), count(DISTINCT months), min(gold) FROM written"),
            "71|70|300");
  EXPECT_TRUE(same(ally().view(), ally().fresh_snapshot()));

  EXPECT_EQ(rig.sql("SELECT scenario_id, year FROM save"), "002_sishui_gate|190");
  EXPECT_EQ(rig.sql("SELECT gold FROM save"), std::to_string(save.status().gold()));
  EXPECT_EQ(rig.sql("SELECT count(*) FROM history"), std::to_string(save.history_size()));
  EXPECT_EQ(rig.sql("SELECT officer_id, weapon FROM save_roster LIMIT 1"), "cao_cao|bronze_sword");
  EXPECT_EQ(rig.sql("SELECT item_id, count FROM save_inventory"), "bean|2;wine|1");
}

TEST_F(Camp, AVictorysClaimsChangeTheMapAndFireTheirTargets) {
  party.win_next_battle();
  const v1::SaveView& save = ally().save();
  const v1::City* city = find_where(save.cities().cities(), &v1::City::name, "Yingchuan");
  ASSERT_NE(city, nullptr);
  EXPECT_EQ(city->nation_id(), save.info().nation_id());
  EXPECT_THAT(save.report().spoils().cities(), testing::ElementsAre("Yingchuan"));
  EXPECT_EQ(rig.sql("SELECT target FROM firing WHERE year = 184 AND month = 5 AND "
                    "target NOT LIKE '%MONTH' ORDER BY id"),
            "OCCUPY_CITY;DESTROY_NATION");
}

TEST_F(Camp, AnInterludeIsPlayedOnceAndARestartShowsTheSameTranscript) {
  party.win_next_battle();
  const v1::Interlude told = ally().save().report().interlude();
  EXPECT_TRUE(std::ranges::any_of(told.beats(), &v1::Beat::has_talk));
  EXPECT_TRUE(std::ranges::any_of(told.beats(), &v1::Beat::has_battle));
  rig.crash();
  EXPECT_TRUE(same(ally().fresh_snapshot().save().report().interlude(), told));
}

TEST_F(Camp, TheEventTableIsWhatIsDispatchedByPriorityThenId) {
  rig.sql(R"(DELETE FROM event;
    WITH rows (id, target, priority, text) AS (VALUES
      (1, 'MONTH', 5, 'fourth'), (2, 'MONTH', 9, 'second'), (3, 'MONTH', 9, 'third'), (4, 'PRE_MONTH', 1, 'first'))
    INSERT INTO event SELECT save.id, rows.id, target, priority, 'true',
      json_array(json_array('DeleteEvent'), json_array('NoticeToHistoryLog', text)) FROM save, rows)");
  party.win_next_battle();
  EXPECT_EQ(rig.sql("SELECT month, text FROM history WHERE text NOT LIKE '% %' ORDER BY id"),
            "5|first;6|second;6|third;6|fourth");
  EXPECT_EQ(rig.sql("SELECT count(*) FROM event"), "0");
}

TEST_F(Camp, ABadRowStopsItsMonthWholeAndTheCalendarResumesOnceItIsMended) {
  rig.sql(R"(INSERT INTO event (save_id, id, target, condition, action)
             SELECT id, 99, 'MONTH', 'true', '[["GrantGold", 1], ["GrantGlod", 1]]' FROM save)");
  party.win_next_battle();
  EXPECT_EQ(host().save().status().calendar_error(),
            "event row 99, action 2: unknown action `GrantGlod`");
  EXPECT_EQ(rig.sql("SELECT gold, month, (SELECT max(month) FROM history) FROM save"), "300|5|5");
  EXPECT_EQ(host().command(buy_bean), "wrong_stage");
  EXPECT_THAT(admin::verify(rig.database()).problems,
              testing::ElementsAre(HasSubstr("event row 99")));

  rig.sql("DELETE FROM event WHERE id = 99");
  ASSERT_EQ(host().connect(), "");
  host().catch_up();
  EXPECT_EQ(host().save().status().calendar_error(), "");
  EXPECT_EQ(host().save().status().gold(), 810 + taxes());
}

TEST_F(Camp, AChronicleStopsGrowingWhileItsExportCanStillBeImported) {
  rig.sql(R"(DELETE FROM event WHERE id > 1; UPDATE event SET target = 'MONTH', condition = 'true',
    action = json_array(json_array('NoticeToHistoryLog', hex(zeroblob(50000)))))");
  party.win_next_battle();
  EXPECT_THAT(host().save().status().calendar_error(), HasSubstr("chronicle"));
  EXPECT_EQ(rig.sql("SELECT count(*) FROM history WHERE length(text) = 100000"), "20");
  EXPECT_LT(host().ask("export_save {}").exported().json().size(), pack::max_file_bytes);
}

TEST_F(Camp, ImportsAndExportsTakeTurns) {
  rig.writer().pause(true);
  host().link().to_server(text_as<v1::ClientMessage>("export_save {}"));
  rig.settle();
  EXPECT_EQ(ally().ask("export_save {}").error().code(), "rate_limited");
  EXPECT_EQ(party.ally.import_save(veterans_file(false)).error().code(), "rate_limited");
  rig.writer().pause(false);
  rig.settle();
  EXPECT_TRUE(host().received().back().has_exported());
  EXPECT_TRUE(party.ally.import_save(veterans_file(false)).has_room());
}

TEST_F(Camp, AVictoryReachesItsSaveAndItsMonthsRunWithNobodyConnected) {
  party.march();
  party.fight([](const battle::State& next) { return next.flow.winner.has_value(); });
  Client& victor = number_of(party.withheld->seat) == 0 ? *party.host_field : *party.ally_field;
  ASSERT_EQ(victor.order(party.withheld->order), "");
  rig.crash();
  ASSERT_EQ(rig.sql("SELECT year FROM save"), "184");
  rig.settle();
  EXPECT_EQ(rig.sql("SELECT gold, months_due FROM save"), std::to_string(810 + taxes()) + "|0");
}

TEST_F(Camp, AnybodySpendsFromTheSharedPurseUntilTheHostLocksIt) {
  move_to_imported(veterans_file(false));
  const int gold = host().save().status().gold();
  EXPECT_EQ(ally().command(buy_bean), "");
  EXPECT_EQ(host().command("save { sell { item_id: 'bean' } }"), "");
  EXPECT_EQ(host().save().status().gold(), gold - 50 + 20) << "this shop pays 40%";

  EXPECT_EQ(ally().command("save { lock_purse { locked: true } }"), "host_only");
  ASSERT_EQ(host().command("save { lock_purse { locked: true } }"), "");
  EXPECT_EQ(ally().command(buy_bean), "purse_locked");
  EXPECT_EQ(ally().command("save { sell { serial: 1 } }"), "purse_locked");
  EXPECT_EQ(ally().command("save { enhance { place { serial: 1 } } }"), "purse_locked");
  EXPECT_EQ(ally().command("save { outfit { officer_id: 'cao_cao' slot: SLOT_WEAPON serial: 1 } }"),
            "");
  EXPECT_EQ(
      host().command("save { enhance { place { officer_id: 'cao_cao' slot: SLOT_WEAPON } } }"), "");
  EXPECT_EQ(host().save().armory().officers(0).sheet().equipment(0).enhancement(), 1);
  rig.settle();
  EXPECT_TRUE(same(ally().view(), ally().fresh_snapshot()));
}

TEST_F(Camp, APurchaseSentAgainAfterARestartIsPaidForOnce) {
  move_to_imported(veterans_file(false));
  const int gold = ally().save().status().gold();
  const v1::ClientMessage purchase = ally().prepare(text_as<v1::Command>(buy_bean));
  const v1::CommandResult first = ally().ask(purchase).result();
  rig.crash();
  EXPECT_TRUE(same(ally().ask(purchase).result(), first));
  EXPECT_EQ(ally().save().status().gold(), gold - 50);
}

TEST_F(Camp, APendingChoiceSurvivesARestartAndIsTheHostsToMakeOnce) {
  move_to_imported(veterans_file(true));
  rig.crash();
  host().catch_up();
  EXPECT_EQ(host().save().status().stage(), v1::SAVE_STAGE_CHOICE);
  ASSERT_EQ(host().save().report().choices_size(), 2);

  const std::string pursue = "save { choose { choice_id: 'pursue_dong_zhuo' } }";
  EXPECT_EQ(host().command("save { start_battle { scenario_id: '003_xingyang_ambush' } }"),
            "wrong_stage");
  EXPECT_EQ(ally().command(pursue), "host_only");
  EXPECT_EQ(host().command(pursue), "");
  EXPECT_EQ(host().command(pursue), "wrong_stage");
  EXPECT_EQ(host().save().status().gold(), 1200);
  EXPECT_EQ(rig.sql("SELECT flag, value FROM save_flag"), "pursued_dong_zhuo|1");
}

TEST_F(Camp, AReplayShutsTheShopAndLeavesTheSaveAsItWasEvenWhenWon) {
  move_to_imported(veterans_file(false));
  const std::string before = stored_progress();
  party.march("001_yellow_turbans");
  EXPECT_TRUE(party.host_field->battle().info().replay());
  EXPECT_EQ(host().command(buy_bean), "battle_in_progress");
  EXPECT_EQ(host().command("save { outfit { officer_id: 'cao_cao' slot: SLOT_WEAPON } }"),
            "battle_in_progress");
  party.fight();
  ASSERT_EQ(party.host_field->battle().flow().winner(), v1::TEAM_PLAYER);
  party.return_to_camp();
  EXPECT_EQ(host().save().status().stage(), v1::SAVE_STAGE_CAMP);
  EXPECT_EQ(stored_progress(), before);
}

TEST_F(Camp, ALostBattleKeepsTheArmorysWorkAndCommitsNothingOfItsOwn) {
  move_to_imported(veterans_file(false));
  ASSERT_EQ(host().command("save { outfit { officer_id: 'cao_cao' slot: SLOT_WEAPON serial: 1 } }"),
            "");
  const std::string before = stored_progress();
  party.march();
  EXPECT_EQ(party.host_field->battle().units(0).sheet().equipment(0).item().id(), "iron_sword");
  ASSERT_EQ(party.host_field->order(battle::Resign{}), "");
  party.return_to_camp();
  EXPECT_EQ(stored_progress(), before);
  const std::string lost = party.host_field->room_id();
  party.march();
  EXPECT_NE(party.host_field->room_id(), lost);
}

TEST_F(Camp, APartyHoldsFourAndOnlookersDoNothing) {
  Guest third(rig, "Third");
  Guest fourth(rig, "Fourth");
  Guest fifth(rig, "Fifth");
  third.sit_down(party.room);
  fourth.sit_down(party.room);
  const auto onlooker = fifth.enter(party.room.room_id(), party.room.invitation());
  EXPECT_EQ(onlooker->command("take_seat {}"), "no_free_seat");
  EXPECT_EQ(onlooker->command(buy_bean), "not_seated");
  EXPECT_EQ(onlooker->ask("export_save {}").error().code(), "not_seated");
  EXPECT_EQ(ally().command("take_seat {}"), "already_seated");
  EXPECT_EQ(ally().command("save { start_battle { scenario_id: '001_yellow_turbans' } }"),
            "host_only");
  EXPECT_EQ(host().command("save { start_battle { scenario_id: '002_sishui_gate' } }"),
            "scenario_closed");
  EXPECT_EQ(host().command("battle { end_phase {} }"), "bad_request");
}

TEST_F(Camp, AnExportImportsAsTheSameSaveMarkedAsImported) {
  party.win_next_battle();
  ASSERT_EQ(host().command("save { rename { name: '官渡 <b>\"1\"</b>' } }"), "");
  const std::string file = ally().ask("export_save {}").exported().json();
  const v1::SaveView original = ally().save();
  EXPECT_FALSE(original.info().imported());

  move_to_imported(file);
  EXPECT_TRUE(host().save().info().imported());
  EXPECT_EQ(host().save().info().name(), original.info().name());
  EXPECT_EQ(host().save().history_size(), original.history_size());
  EXPECT_EQ(host().ask("export_save {}").exported().json(), file);
  EXPECT_EQ(party.host.ask("list_games {}").games().games_size(), 2);
}

TEST_F(Camp, AnOldSaveFileGainsTheOfficersThatItsVictoriesAndItsFlagsEarned) {
  move_to_imported(veterans_file(false));
  EXPECT_THAT(stored_progress(), HasSubstr("xiahou_yuan"));
  EXPECT_THAT(stored_progress(), HasSubstr("dian_wei"));
  EXPECT_THAT(stored_progress(), Not(HasSubstr("yue_jin")));
}

}  // namespace
}  // namespace guandu::test

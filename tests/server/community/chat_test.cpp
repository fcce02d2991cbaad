#include <gmock/gmock.h>

#include "tests/server/rig/duel.hpp"
#include "tests/server/rig/party.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Chat : testing::Test {
  void regard(Guest& who, const Guest& whom, const std::string& how) {
    ASSERT_EQ(who.refusal_of("set_regard { account_id: '" + whom.account().id() +
                             "' regard: " + how + " }"),
              "");
    rig.settle();
  }

  Rig rig;
  Duel game{rig, "listed: true seats_per_side: 2"};
  Guest cy{rig, "Cy"};
};

TEST_F(Chat, ReachesTheRoomOrOneSideAndIsThereAfterARestart) {
  Guest di(rig, "Di");
  const auto teammate = cy.sit_down(game.room);
  const auto onlooker = di.enter(game.room.room_id());
  ASSERT_EQ(game.first->say("good luck"), "");
  ASSERT_EQ(game.first->say("go north", true), "");
  ASSERT_EQ(game.second->say("go south", true), "");
  ASSERT_EQ(onlooker->say("both wrong", true), "");
  for (int round = 0; round < 2; ++round) {
    for (Client* client : {teammate.get(), onlooker.get(), game.second.get()}) client->catch_up();
    EXPECT_THAT(teammate->chat(), ElementsAre("good luck", "go north"));
    EXPECT_THAT(game.second->chat(), ElementsAre("good luck", "go south"));
    EXPECT_THAT(onlooker->chat(), ElementsAre("good luck", "both wrong"));
    rig.crash();
  }
}

TEST(CampChat, SaysEachLineOnceThroughCrashesAndKeepsTheLatestHundred) {
  Rig rig(3, small_pack_files(), {.commands_per_second = 0, .chat_lines_per_minute = 0});
  Party party(rig);
  rig.strike_now_and_then(20);
  std::vector<std::string> said;
  for (int count = 0; count < 120; ++count) {
    ASSERT_EQ(party.host_camp->say(said.emplace_back(std::to_string(count))), "");
  }
  rig.strike_now_and_then(0);
  EXPECT_GT(rig.faults_struck(), 10);
  EXPECT_EQ(rig.sql("SELECT count(*) FROM chat"), "120");
  EXPECT_EQ(party.ally.enter(party.room.room_id())->chat(),
            std::vector(said.begin() + 20, said.end()));
}

TEST_F(Chat, RefusesWhatIsNotOneVisibleLine) {
  for (const std::string& text :
       {std::string(), std::string("  "), std::string("a\nb"), std::string("\x1b[2J"),
        std::string("caf\xE9"), std::string(501, 'x')}) {
    EXPECT_EQ(game.first->say(text), "bad_text");
  }
  EXPECT_EQ(game.first->say(std::string(500, 'x')), "");
}

TEST_F(Chat, AFloodIsCountedOverAllOfAnAccountsSockets) {
  const auto phone = game.ana.enter(game.ana.new_campaign().room_id());
  for (int count = 0; count < 5; ++count) ASSERT_EQ(game.first->say("spam"), "");
  EXPECT_EQ(phone->say("spam"), "chat_flood");
  EXPECT_EQ(game.second->say("quiet, please"), "");
  rig.pass_seconds(3);
  EXPECT_EQ(phone->say("sorry"), "");
  EXPECT_EQ(phone->say("really"), "chat_flood");
}

TEST_F(Chat, AMuteHoldsAtOnceForItsOwnerAloneUntilTakenBack) {
  ASSERT_EQ(game.second->say("before"), "");
  regard(game.ana, game.bo, "REGARD_MUTED");
  ASSERT_EQ(game.second->say("during"), "");
  rig.settle();
  EXPECT_THAT(game.first->chat(), ElementsAre("before"));
  EXPECT_THAT(game.ana.enter(game.room.room_id())->chat(), IsEmpty());
  EXPECT_THAT(cy.enter(game.room.room_id())->chat(), ElementsAre("before", "during"));
  EXPECT_EQ(game.ana.ask("list_regards {}").regards().accounts(0).account().name(), "Bo");
  EXPECT_EQ(game.bo.ask("list_regards {}").regards().accounts_size(), 0);
  regard(game.ana, game.bo, "REGARD_UNSPECIFIED");
  ASSERT_EQ(game.second->say("after"), "");
  rig.settle();
  EXPECT_THAT(game.first->chat(), ElementsAre("before", "after"));
  EXPECT_EQ(cy.refusal_of("set_regard { account_id: 'nobody' regard: REGARD_MUTED }"),
            "unknown_account");
}

TEST_F(Chat, ABlockKeepsSomebodyOutOfTheRoomsThatOneHosts) {
  const auto already_in = cy.enter(game.room.room_id());
  regard(game.ana, cy, "REGARD_BLOCKED");
  EXPECT_EQ(already_in->command("take_seat {}"), "not_invited");
  EXPECT_EQ(cy.device_for(game.room.room_id(), game.room.invitation())->connect(), "not_invited");
  const v1::RoomFound save = game.ana.new_campaign();
  EXPECT_EQ(cy.device_for(save.room_id(), save.invitation())->connect(), "not_invited");
  EXPECT_EQ(cy.device_for(game.bo.host("listed: true").room().room_id())->connect(), "");
}

TEST_F(Chat, AReportKeepsTheLineForTheAdminsEvenIfItsAuthorLeaves) {
  const auto last_line_id = [](const Client& client) {
    return client.latest(v1::ServerMessage::kChat).chat().lines(0).id();
  };
  ASSERT_EQ(game.second->say("rude"), "");
  const std::string report =
      "report_line { line_id: '" + last_line_id(*game.second) + "' reason: 'unkind' }";
  EXPECT_EQ(game.first->refusal_of(report) + game.first->refusal_of(report), "");
  ASSERT_EQ(game.second->say("secret", true), "");
  EXPECT_EQ(game.first->refusal_of("report_line { line_id: '" + last_line_id(*game.second) + "' }"),
            "unknown_line");
  ASSERT_TRUE(game.bo.ask("delete_account {}").has_done());
  EXPECT_EQ(rig.sql("SELECT text, reason FROM report; SELECT count(*) FROM chat"), "rude|unkind;0");
}

}  // namespace
}  // namespace guandu::test

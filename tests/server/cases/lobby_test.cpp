#include <gmock/gmock.h>

#include "server/runtime/refusal.hpp"
#include "server/runtime/text.hpp"
#include "shared/base/rejection.hpp"
#include "tests/server/rig/client.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

struct Lobby : testing::Test {
  v1::ServerMessage rename(const std::string& name) {
    v1::ClientMessage request;
    request.mutable_rename_account()->set_name(name);
    return guest.ask(request);
  }

  Rig rig;
  Guest guest{rig, "Guest"};
};

TEST_F(Lobby, ATokenSurvivesARestartAndIsNotStored) {
  const v1::Account account = guest.account();
  rig.crash();
  ASSERT_EQ(guest.connect(), "");
  EXPECT_TRUE(same(guest.account(), account));
  EXPECT_EQ(guest.welcome().token(), "");
  EXPECT_THAT(rig.sql("SELECT * FROM token, account"),
              testing::Not(testing::HasSubstr(guest.hello().token())));
  EXPECT_EQ(Client(rig, std::nullopt, text_as<v1::Hello>("token: 'made-up'")).connect(),
            "bad_token");
}

TEST_F(Lobby, NamesInAnyScriptAreKeptAsTyped) {
  for (const std::string name :
       {"曹操", "Nguyễn", "👩‍👩‍👧", "مريم", "'); DROP TABLE account; --"}) {
    EXPECT_EQ(rename("  " + name + "\u3000").account().name(), name);
    EXPECT_EQ(rig.sql("SELECT name FROM account"), name);
  }
}

TEST_F(Lobby, ANameThatIsBlankTooLongOrSteersTheDisplayIsRefused) {
  const std::vector<std::string> names{
      "",        "   ",           "\u200B\u3164",         "two\nlines",
      "\x1b[2J", "\u202E!\u202C", std::string("a\0b", 3), std::string(33, 'x')};
  for (const std::string& name : names)
    EXPECT_EQ(rename(name).error().code(), "bad_name") << server::printable(name);
  EXPECT_FALSE(rename(std::string(32, 'x')).has_error());
}

TEST_F(Lobby, ARequestKeySentAgainGivesTheSameRoomAlsoAfterARestart) {
  for (const std::string request :
       {"create_save { request_key: 'a' campaign_id: 'cao_cao_campaign' }",
        "create_skirmish { request_key: 'b' scenario_id: 'guandu_plain' }"}) {
    const v1::RoomFound first = guest.ask(request).room();
    rig.crash();
    EXPECT_TRUE(same(guest.ask(request).room(), first));
    EXPECT_NE(Guest(rig, "Other").ask(request).room().room_id(), first.room_id());
  }
  EXPECT_EQ(rig.sql("SELECT count(*) FROM room"), "4");
}

TEST_F(Lobby, ListsOnesOwnSavesAndSkirmishesNewestFirst) {
  guest.new_campaign("First try");
  const auto camp = guest.enter(guest.new_campaign().room_id());
  ASSERT_EQ(camp->command("save { start_battle { scenario_id: '001_yellow_turbans' } }"), "");
  const v1::RoomFound skirmish = guest.new_skirmish();
  Guest(rig, "Other").new_campaign("Not mine");

  std::vector<std::string> titles;
  const v1::Games games = guest.ask("list_games {}").games();
  for (const v1::Game& game : games.games()) titles.push_back(game.title());
  EXPECT_THAT(titles, testing::ElementsAre(skirmish.title(), "Cao Cao Campaign", "First try"));
}

TEST_F(Lobby, AnInvitationLeadsToItsRoom) {
  const v1::RoomFound room = guest.new_campaign("Ours");
  EXPECT_TRUE(
      same(guest.ask("find_invitation { invitation: '" + room.invitation() + "' }").room(), room));
  EXPECT_EQ(guest.ask("find_invitation { invitation: '%' }").error().code(), "unknown_invitation");
}

TEST_F(Lobby, ABadRequestGetsItsCodeAndMakesNothing) {
  const auto code_for = [&](const std::string& request) {
    return guest.ask(request).error().code();
  };
  EXPECT_EQ(code_for("create_save { campaign_id: 'cao_cao_campaign' }"), "bad_request");
  EXPECT_EQ(code_for("create_save { request_key: 'k' campaign_id: 'other' }"), "unknown_content");
  EXPECT_EQ(code_for("create_skirmish { request_key: 'k' scenario_id: '001_yellow_turbans' }"),
            "unknown_content");
  EXPECT_EQ(code_for("import_save { request_key: 'k' offset: 5 part: '}' last: true }"),
            "bad_request");
  EXPECT_EQ(code_for("import_save { request_key: 'k' offset: 4294967295 part: '}' last: true }"),
            "bad_save_file");
  EXPECT_EQ(code_for("danger {}"), "unknown_message");
  EXPECT_EQ(code_for("hello {}"), "unknown_message");

  const v1::Error error =
      guest
          .import_save(R"({"save_version": 1, "current_scenario_id": "001_yellow_turbans",
    "gold": -5,
    "inventory": {"baen": 1}})")
          .error();
  EXPECT_EQ(error.code(), "bad_save_file");
  EXPECT_THAT(error.message(),
              testing::AllOf(testing::HasSubstr("save.json:2:"), testing::HasSubstr("`bean`")));
  EXPECT_EQ(rig.sql("SELECT count(*) FROM room"), "0");
}

TEST_F(Lobby, ASocketThatNeverSaysHelloIsClosed) {
  const auto silent = rig.connect(std::nullopt);
  rig.pass(server::Milliseconds(9'999));
  EXPECT_TRUE(silent->is_open());
  rig.pass(server::Milliseconds(1));
  EXPECT_EQ(silent->closed_with, server::Closing::refused);
  EXPECT_TRUE(guest.link().is_open());
}

TEST(RateLimit, AllowsOneSecondsWorthAtOnceAndRecoversWithTime) {
  Rig rig(1, small_pack_files(), {.commands_per_second = 5});
  Guest guest(rig, "Hasty");
  const auto answered_of_ten = [&] {
    int answered = 0;
    for (int request = 0; request < 10; ++request) {
      answered += guest.ask("list_games {}").error().code() == "rate_limited" ? 0 : 1;
    }
    return answered;
  };
  EXPECT_EQ(answered_of_ten(), 5);
  EXPECT_TRUE(Guest(rig, "Neighbour").ask("list_games {}").has_games());
  rig.pass(server::Milliseconds(400));
  EXPECT_EQ(answered_of_ten(), 2);
}

TEST(Printable, SpellsOutWhatCouldSteerATerminal) {
  EXPECT_EQ(server::printable("曹\n\x1b[2J\xff"), R"(曹\x0a\x1b[2J\xff)");
}

TEST(ProtocolManual, ListsEveryErrorCode) {
  const std::string manual = read_file(source_path("docs/protocol.md"));
  int listed = 0;
  for (int number = 0; number < 256; ++number) {
    for (const std::string& code :
         {std::string(reason_for(static_cast<Rejection>(number)).code),
          server::error_for(static_cast<server::Refusal>(number)).code()}) {
      if (code.empty()) continue;
      EXPECT_NE(manual.find('`' + code + '`'), std::string::npos) << code;
      ++listed;
    }
  }
  EXPECT_GT(listed, 60);
}

}  // namespace
}  // namespace guandu::test

#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::string signing_in(const Server& server, const std::string& hello) {
  return Client(server).ask("hello { " + hello + " }").error().code();
}

std::string password_hello(const std::string& password) {
  return "credentials { name: 'Ana' password: '" + password + "' }";
}

std::string next_announcement(Client& lobby) {
  for (;;) {
    if (const auto message = lobby.next(); message.has_announcement())
      return message.announcement().text();
  }
}

TEST(Bans, CloseEverySocketAndEveryWayInUntilTheyEnd) {
  const Desk desk;
  Host host(desk, Host::campaign);
  host.lobby.ask("register_account { " + password_hello("long enough") + " }");
  const std::string ban = "accounts/" + host.welcome.account().id() + "/ban";
  const std::string token = "token: '" + host.welcome.token() + "'";
  desk.ok("PUT", ban, {{"reason", "Spam"}, {"hours", 2}});

  const v1::Error told = host.lobby.next_error();
  EXPECT_EQ(told.code(), "banned");
  EXPECT_THAT(told.message(), HasSubstr("UTC: Spam"));
  EXPECT_EQ(host.game->next_error().code(), "banned");
  EXPECT_EQ(signing_in(desk, token), "banned");
  EXPECT_EQ(signing_in(desk, password_hello("long enough")), "banned");
  const Guest bystander(desk);
  EXPECT_THAT(each(desk.get("accounts?banned=true")["accounts"], "name"), ElementsAre("Ana"));

  OutsideTool(desk.database())
      .run("UPDATE ban SET until = datetime(unixepoch(until) - 3 * 3600, 'unixepoch')");
  EXPECT_EQ(signing_in(desk, token), "");
  desk.ok("PUT", ban, {{"reason", "Again"}});
  EXPECT_EQ(signing_in(desk, token), "banned");
  desk.ok("DELETE", ban);
  EXPECT_EQ(signing_in(desk, token), "");
  EXPECT_EQ(desk.call("PUT", "accounts/nobody/ban", {{"reason", "None"}}).status, 404);
  EXPECT_THAT(each(desk.get("audit")["entries"], "action"),
              ElementsAre("accounts unban", "accounts ban", "accounts ban"));
}

TEST(PasswordReset, SignsDevicesOutAndLeavesNoSecretInAnyLog) {
  Desk desk({"--log-format", "json", "--log-level", "debug"});
  Guest guest(desk);
  const std::string reset = "accounts/" + guest.welcome.account().id() + "/password-reset";
  EXPECT_EQ(desk.call("POST", reset).status, 404);
  guest.lobby.ask("register_account { " + password_hello("long enough") + " }");
  const std::string password = desk.ok("POST", reset)["password"];

  EXPECT_EQ(guest.lobby.next_error().code(), "signed_out");
  EXPECT_EQ(signing_in(desk, password_hello("long enough")), "bad_credentials");
  EXPECT_EQ(signing_in(desk, password_hello(password)), "");
  desk.call("GET", "status", nullptr, "a-mistyped-secret");

  const std::string audit = desk.get("audit").dump();
  const std::string log = desk.stop();
  for (const std::string& secret :
       Words{password, "long enough", admin_token, "a-mistyped-secret", guest.welcome.token()}) {
    EXPECT_THAT(audit + log, testing::Not(HasSubstr(secret)));
  }
  std::istringstream lines(log);
  std::vector<Json> messages;
  for (std::string line; std::getline(lines, line);)
    messages.push_back(Json::parse(line).at("message"));
  EXPECT_THAT(messages, Contains("a wrong admin token came from 127.0.0.1"));
}

TEST(Reports, StayOpenUntilResolved) {
  const Desk desk;
  Duel duel(desk);
  duel.east.ask("say { key: 'one' text: '<b>Rude</b>' }");
  const std::string line = desk.sql("SELECT id FROM chat");
  duel.west.ask("report_line { line_id: '" + line + "' reason: 'Unkind' }");
  const Json report = desk.get("reports")["reports"].at(0);
  EXPECT_EQ(report["text"], "<b>Rude</b>");
  EXPECT_EQ(report["author_id"], duel.guest.welcome.account().id());

  desk.ok("POST", "reports/" + line + "/resolve");
  EXPECT_EQ(desk.get("reports")["reports"].size(), 0);
  EXPECT_EQ(desk.get("reports?all=true")["reports"].size(), 1);
  EXPECT_EQ(desk.call("POST", "reports/none/resolve").status, 404);
}

TEST(Announcements, ReachThosePresentAndThoseWhoComeAfterARestart) {
  Desk desk;
  Guest present(desk);
  EXPECT_EQ(desk.call("PUT", "announcement", {{"text", "Two\nlines"}}).status, 400);
  desk.ok("PUT", "announcement", {{"text", "重啟 at noon"}});
  EXPECT_EQ(next_announcement(present.lobby), "重啟 at noon");

  desk.stop();
  desk.start();
  Guest later(desk);
  EXPECT_EQ(next_announcement(later.lobby), "重啟 at noon");
  desk.ok("DELETE", "announcement");
  EXPECT_EQ(next_announcement(later.lobby), "");
  EXPECT_EQ(desk.get("status")["announcement"], "");
}

TEST(Rooms, AreListedWithTheirConnectionsAndASkirmishCanBeCalledOff) {
  const Desk desk({"--threads", "2"});
  Duel duel(desk);
  const Json room = desk.get("rooms")["rooms"].at(0);
  EXPECT_EQ(room["id"], duel.room.room_id());
  EXPECT_EQ(room["stage"], "fighting");
  EXPECT_EQ(room["connections"], 2);
  EXPECT_THAT(each(desk.get("connections")["connections"], "room_id"),
              ElementsAre("", "", room["id"], room["id"]));

  const std::string end = "rooms/" + duel.room.room_id() + "/end";
  desk.ok("POST", end);
  duel.east.catch_up();
  EXPECT_EQ(duel.east.view().flow().stage(), v1::STAGE_FINISHED);
  EXPECT_EQ(duel.east.view().table().ending(), v1::ENDING_CALLED_OFF);
  EXPECT_EQ(desk.call("POST", end).status, 409);
  EXPECT_EQ(desk.call("POST", "rooms/none/end").status, 404);
  EXPECT_EQ(run_guandu({"replay", "verify", "--db", desk.database()}).code, 0);

  duel.east.socket().drop();
  poll_until("the socket to be forgotten",
             [&] { return desk.get("connections")["connections"].size() == 3; });
}

TEST(Rooms, EndingACampaignsBattleReturnsThePartyAndAConquestJustEnds) {
  const Desk desk;
  Host story(desk, Host::campaign);
  desk.ok("POST", "rooms/" + story.set_out().room_id() + "/end");
  story.read_until([&] { return story.save().status().stage() == v1::SAVE_STAGE_CAMP; });
  EXPECT_EQ(desk.call("POST", "rooms/" + story.room.room_id() + "/end").status, 409);

  Host war(desk, Host::conquest);
  desk.ok("POST", "rooms/" + war.room.room_id() + "/end");
  war.read_until([&] { return war.realm().status().stage() == v1::CONQUEST_STAGE_OVER; });
  EXPECT_EQ(desk.get(war.path())["save"]["finished"], true);
  EXPECT_NE(war.order("conquest { set_ready { ready: true } }"), "");
  desk.verified_commands();
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include "server/admin/verify.hpp"
#include "tests/server/rig/duel.hpp"
#include "tests/server/rig/party.hpp"

namespace guandu::test {
namespace {

using std::chrono::days;
using Kind = v1::ServerMessage;

constexpr const char* password = "red cliffs 208";

struct Accounts : testing::Test {
  std::string sign_in(const std::string& name, const std::string& typed) {
    return Client(rig, std::nullopt, hello_with_credentials(name, typed)).connect();
  }
  std::string why_closed(Client& client) {
    rig.settle();
    return client.link().is_open() ? "" : client.received().back().error().code();
  }

  Rig rig;
  Guest ana{rig, "Ana"};
};

TEST_F(Accounts, AGuestWhoRegistersKeepsItsGamesOnEveryDevice) {
  const v1::RoomFound save = ana.new_campaign();
  ASSERT_EQ(ana.enrol("Mengde", password), "");
  rig.crash();
  Guest laptop(rig, "MENGDE", password);
  EXPECT_EQ(laptop.account().id(), ana.account().id());
  EXPECT_TRUE(laptop.account().registered());
  EXPECT_NE(laptop.hello().token(), ana.hello().token());
  EXPECT_EQ(laptop.ask("list_games {}").games().games(0).room_id(), save.room_id());

  const auto one = ana.enter(save.room_id());
  const auto other = laptop.enter(save.room_id());
  ASSERT_EQ(other->command("save { rename { name: 'Ours' } }"), "");
  one->catch_up();
  EXPECT_EQ(one->save().info().name(), "Ours");
  EXPECT_EQ(one->save().seating().taken(0).account().name(), "Mengde");
  EXPECT_EQ(ana.enrol("Another", password), "already_registered");
}

TEST_F(Accounts, NeitherTokenNorPasswordIsStored) {
  ASSERT_EQ(ana.enrol("Ana", password), "");
  EXPECT_THAT(rig.sql("SELECT password_hash FROM account"), testing::StartsWith("$argon2id$"));
  const std::string stored = rig.sql("SELECT * FROM account; SELECT * FROM token");
  EXPECT_THAT(stored, testing::Not(testing::HasSubstr(password)));
  EXPECT_THAT(stored, testing::Not(testing::HasSubstr(ana.hello().token())));
}

TEST_F(Accounts, AWrongPasswordAndAnUnknownNameAreRefusedAlike) {
  ASSERT_EQ(ana.enrol("Ana", password), "");
  EXPECT_EQ(sign_in("Ana", "red cliffs 209"), "bad_credentials");
  EXPECT_EQ(sign_in("Ana", ""), "bad_credentials");
  EXPECT_EQ(sign_in("Nobody", password), "bad_credentials");
  EXPECT_EQ(sign_in("", password), "bad_credentials");
  Guest(rig, "Bo").catch_up();
  EXPECT_EQ(sign_in("Bo", ""), "bad_credentials");
}

TEST_F(Accounts, APasswordHasEightCharactersAndOneSpelling) {
  EXPECT_EQ(ana.enrol("Ana", "seven!!"), "bad_password");
  EXPECT_EQ(ana.enrol("Ana", "官渡之戰"), "bad_password");
  EXPECT_EQ(ana.enrol("Ana", std::string(257, 'x')), "bad_password");
  ASSERT_EQ(ana.enrol("Ana", "caf\u00E9 au lait"), "");
  EXPECT_EQ(sign_in("Ana", "cafe\u0301 au lait"), "");
  EXPECT_EQ(sign_in("Ana", "CAF\u00C9 AU LAIT"), "bad_credentials");
}

TEST_F(Accounts, ANameIsTakenInEverySpellingOfIt) {
  ASSERT_EQ(ana.enrol("Stra\u00DFe Ren\u00E9", password), "");
  Guest bo(rig, "Bo");
  for (const char* name : {"STRASSE REN\u00C9", "Stra\u00DFe Rene\u0301", "\uFF33trasse  ren\u00E9",
                           "Stra\u200B\u00DFe\u00A0Ren\u00E9"}) {
    EXPECT_EQ(bo.enrol(name, password), "name_taken") << name;
    v1::ClientMessage rename;
    rename.mutable_rename_account()->set_name(name);
    EXPECT_EQ(bo.ask(rename).error().code(), "name_taken") << name;
    v1::Hello hello;
    hello.set_guest_name(name);
    EXPECT_EQ(Client(rig, std::nullopt, hello).connect(), "name_taken") << name;
    EXPECT_EQ(sign_in(name, password), "") << name;
  }
  EXPECT_EQ(bo.enrol("Strasse Rene", password), "");
  EXPECT_EQ(ana.ask("rename_account { name: 'Ana' }").account().name(), "Ana");
  EXPECT_EQ(sign_in("ana", password), "");
  EXPECT_EQ(Guest(rig, "Cy").enrol("Stra\u00DFe Ren\u00E9", password), "");
}

TEST_F(Accounts, NamesAndChatInAnyScriptSurviveARestartAndAnAdminsSearch) {
  std::string longest;
  for (int count = 0; count < 32; ++count) longest += "\U00020BB7";
  const std::vector<std::string> names{"曹孟德", "\U0001F469\u200D\U0001F33E \U0001F40E",
                                       "Nguye\u0302\u0303n", "\u0635\u0644\u0627\u062D", longest};
  const v1::RoomFound room = ana.host("listed: true").room();
  for (const std::string& name : names) {
    Guest guest(rig, "");
    ASSERT_EQ(guest.enrol(name, password), "");
    ASSERT_EQ(guest.enter(room.room_id())->say(name + " <b>'; --"), "");
  }
  rig.crash();
  const v1::Chat chat = ana.enter(room.room_id())->latest(Kind::kChat).chat();
  ASSERT_EQ(chat.lines_size(), std::ssize(names));
  for (int index = 0; index < chat.lines_size(); ++index) {
    const std::string& name = names[index];
    EXPECT_EQ(Guest(rig, name, password).account().name(), name);
    EXPECT_EQ(chat.lines(index).author().name(), name);
    EXPECT_EQ(chat.lines(index).text(), name + " <b>'; --");
    EXPECT_EQ(rig.sql("SELECT count(*) FROM account WHERE name LIKE '%" + name + "%'"), "1");
  }
  EXPECT_EQ(ana.enrol(longest + "x", password), "bad_name");
  EXPECT_EQ(ana.enrol("caf\xE9", password), "bad_name");
}

TEST_F(Accounts, GuessingIsThrottledWithoutLockingTheOwnerOut) {
  ASSERT_EQ(ana.enrol("Ana", password), "");
  rig.next_peer = {"203.0.113.7"};
  for (int count = 0; count < 10; ++count)
    ASSERT_EQ(sign_in("ana", "guess guess"), "bad_credentials");
  EXPECT_EQ(sign_in("ANA", password), "throttled");
  rig.next_peer = {"198.51.100.1"};
  for (int count = 0; count < 15; ++count) ASSERT_EQ(sign_in("Ana", password), "");
  rig.next_peer = {"203.0.113.7"};
  rig.pass(std::chrono::minutes(6));
  EXPECT_EQ(sign_in("Ana", password), "");
}

TEST_F(Accounts, GuessesAreCountedOverAllNamesOfAnAddressAndAllAddressesOfAName) {
  for (int count = 0; count < 60; ++count) {
    rig.next_peer = {"203.0.113.7"};
    ASSERT_EQ(sign_in("name" + std::to_string(count), password), "bad_credentials");
    rig.next_peer = {"198.51.100." + std::to_string(count)};
    ASSERT_EQ(sign_in("Target", password), "bad_credentials");
  }
  rig.next_peer = {"192.0.2.1"};
  EXPECT_EQ(sign_in("Target", password), "throttled");
  EXPECT_EQ(sign_in("Other", password), "bad_credentials");
  rig.next_peer = {"203.0.113.7"};
  EXPECT_EQ(sign_in("Other", password), "throttled");
}

TEST(Guests, ComeOnlySoFastFromOneAddressUnlessItIsThisMachine) {
  Rig rig(1, small_pack_files(), {.guests_per_hour = 2});
  const auto new_guest = [&] { return Client(rig, std::nullopt, {}).connect(); };
  for (int count = 0; count < 5; ++count) EXPECT_EQ(new_guest(), "");
  rig.next_peer = {"203.0.113.7"};
  EXPECT_EQ(new_guest() + new_guest(), "");
  EXPECT_EQ(new_guest(), "throttled");
  rig.pass(std::chrono::minutes(30));
  EXPECT_EQ(new_guest(), "");
}

TEST_F(Accounts, ATokenExpiresOnlyIfItIsNotUsed) {
  Guest idle(rig, "Idle");
  for (int count = 0; count < 2; ++count) {
    rig.crash(days(60));
    EXPECT_EQ(ana.connect(), "");
  }
  EXPECT_EQ(idle.connect(), "bad_token");
}

TEST_F(Accounts, SigningADeviceOutClosesAllItsSocketsAtOnce) {
  ASSERT_EQ(ana.enrol("Ana", password), "");
  Guest laptop(rig, "Ana", password);
  const auto camp = laptop.enter(ana.new_campaign().room_id());
  const v1::Devices devices = ana.ask("list_devices {}").devices();
  ASSERT_EQ(devices.devices_size(), 2);
  ASSERT_FALSE(devices.devices(0).current());
  const std::string sign_out = "sign_out { device_id: '" + devices.devices(0).id() + "' }";

  Guest(rig, "Stranger").ask(sign_out);
  EXPECT_EQ(why_closed(laptop), "");
  EXPECT_TRUE(ana.ask(sign_out).has_done());
  EXPECT_EQ(why_closed(laptop), "signed_out");
  EXPECT_EQ(why_closed(*camp), "signed_out");
  EXPECT_EQ(laptop.connect(), "bad_token");
  EXPECT_EQ(why_closed(ana), "");
  EXPECT_TRUE(ana.ask("sign_out {}").has_done());
  EXPECT_EQ(why_closed(ana), "signed_out");
}

TEST(Revocation, CatchesASocketThatIsSigningInMeanwhile) {
  for (int seed = 1; seed <= 25; ++seed) {
    Rig rig(seed);
    Guest ana(rig, "Ana");
    const auto link = rig.connect(ana.new_campaign().room_id());
    auto hello = text_as<v1::ClientMessage>("hello { instance: 'i' }");
    hello.mutable_hello()->set_token(ana.hello().token());
    link->to_server(hello);
    ana.ask("sign_out {}");
    rig.settle();
    EXPECT_FALSE(link->is_open()) << seed;
  }
}

TEST_F(Accounts, ANewPasswordNeedsTheOldAndSignsTheOtherDevicesOut) {
  const auto change = [&](const std::string& from, const std::string& to) {
    return ana.refusal_of("change_password { old_password: '" + from + "' new_password: '" + to +
                          "' }");
  };
  EXPECT_EQ(change("", "yellow river"), "not_registered");
  ASSERT_EQ(ana.enrol("Ana", password), "");
  Guest laptop(rig, "Ana", password);
  EXPECT_EQ(change("not the one", "yellow river"), "bad_credentials");
  EXPECT_EQ(change(password, "short"), "bad_password");
  EXPECT_EQ(why_closed(laptop), "");
  EXPECT_EQ(change(password, "yellow river"), "");
  EXPECT_EQ(why_closed(laptop), "signed_out");
  EXPECT_EQ(why_closed(ana), "");
  EXPECT_EQ(sign_in("Ana", password), "bad_credentials");
  EXPECT_EQ(sign_in("Ana", "yellow river"), "");
}

TEST_F(Accounts, ARenameReachesTheOtherDevices) {
  ASSERT_EQ(ana.enrol("Ana", password), "");
  Guest laptop(rig, "Ana", password);
  ana.ask("rename_account { name: 'Anna' }");
  laptop.catch_up();
  EXPECT_EQ(laptop.latest(Kind::kAccount).account().name(), "Anna");
}

TEST(Deletion, LeavesNoNameOrChatAndTheOthersPlayOn) {
  Rig rig;
  Party party(rig);
  Guest& leaver = party.host;
  ASSERT_EQ(leaver.enrol("Kongming", password), "");
  party.march();
  ASSERT_EQ(party.host_camp->say("Kongming was here"), "");
  const auto alone = leaver.enter(leaver.new_campaign().room_id());
  ASSERT_EQ(alone->command("save { start_battle { scenario_id: '001_yellow_turbans' } }"), "");
  ASSERT_EQ(leaver.enter(alone->save().status().battle_id())->command("battle { end_phase {} }"),
            "");
  const std::string rated = match_up(leaver, party.ally);
  const auto rival = party.ally.enter(rated);
  ASSERT_EQ(rival->command("battle { end_phase {} }"), "");
  ASSERT_EQ(leaver.enter(rated)->command("battle { end_phase {} }"), "");

  EXPECT_EQ(leaver.refusal_of("delete_account { password: 'not the one' }"), "bad_credentials");
  ASSERT_TRUE(
      leaver.ask(std::string("delete_account { password: '") + password + "' }").has_done());
  rig.settle();
  EXPECT_EQ(leaver.connect(), "bad_token");
  EXPECT_EQ(rival->table().ending(), v1::ENDING_FORFEITED);
  EXPECT_EQ(party.ally.ask("get_profile {}").profile().rating().wins(), 1U);
  EXPECT_EQ(party.ally.ask("get_leaderboard {}").leaderboard().total(), 1U);
  EXPECT_THAT(party.ally.enter(party.room.room_id())->chat(), testing::IsEmpty());
  for (const v1::Unit& unit : party.ally_field->battle().units()) {
    if (unit.identity().team() == v1::TEAM_PLAYER) {
      EXPECT_EQ(unit.seat(), 1U);
    }
  }
  EXPECT_EQ(rig.sql("SELECT count(*) FROM save"), "1");
  EXPECT_THAT(admin::verify(rig.database()).problems, testing::IsEmpty());
  rig.crash();
  rig.sql("PRAGMA wal_checkpoint(TRUNCATE)");
  EXPECT_EQ(read_file(rig.database()).find("Kongming"), std::string::npos);
  EXPECT_EQ(Guest(rig, "").enrol("Kongming", password), "");
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include <algorithm>

#include "tests/process/harness/client.hpp"
#include "tests/release/kit/fixture.hpp"
#include "tests/release/kit/old_protocol.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

// Today's server on the database of an earlier release, whose finished battles are old by now.
class OldDatabase : public testing::TestWithParam<std::string> {
 protected:
  Client enter(const nlohmann::json& viewer, const std::string& instance = "today") const {
    Client client(server, viewer.at("room_id").get<std::string>());
    client.post("hello { instance: '" + instance + "' token: " + viewer.at("token").dump() +
                " invitation: '" + viewer.value("invitation", "") + "' }");
    while (!client.next().has_snapshot()) {
    }
    return client;
  }

  Client enter_game(const std::string& game, int viewer = 0) const {
    return enter(notes.at("games").at(game).at(viewer));
  }

  testing::AssertionResult as_recorded(const google::protobuf::Message& today,
                                       const std::string& recorded) {
    const std::string type = today.GetDescriptor()->name();
    return same(*protocol.read(type, from_hex(recorded)),
                *protocol.read(type, today.SerializeAsString()));
  }

  // The first command of a client in a camp or a conquest.
  static std::string order(Client& client, const std::string& command) {
    const std::uint32_t decision = std::max(client.snapshot().save().status().decision(),
                                            client.snapshot().conquest().status().decision());
    const v1::ServerMessage answer = client.ask(
        "command { sequence: 1 decision: " + std::to_string(decision) + " " + command + " }");
    return answer.has_result() ? answer.result().error().code() : answer.ShortDebugString();
  }

  void expect_sound() const {
    EXPECT_GT(server.verified_commands(), 100);
    const Finished rerun = run_guandu({"replay", "verify", "--db", server.database()});
    EXPECT_EQ(rerun.code, 0) << rerun.out << rerun.err;
  }

  std::filesystem::path fixtures = fixtures_of(GetParam());
  nlohmann::json notes = read_packed_json(fixtures / "games.json.gz");
  OldProtocol protocol{fixtures};
  TempDir content;
  Server server{Words{"--data", unpack_content(fixtures, content), "--keep-battles-days", "0",
                      "--max-commands-per-second", "0"},
                Words{}, Server::Origin{.database = read_packed(fixtures / "games.db.gz")}};
};

INSTANTIATE_TEST_SUITE_P(Releases, OldDatabase, testing::ValuesIn(recorded_releases()));

TEST_P(OldDatabase, ShowsEverybodyWhatTheyWereShownThen) {
  ASSERT_GE(notes.at("games").size(), 13U);
  for (const auto& game : notes.at("games").items()) {
    for (const nlohmann::json& viewer : game.value()) {
      SCOPED_TRACE(game.key());
      Client client = enter(viewer);
      EXPECT_TRUE(as_recorded(client.snapshot(), viewer.at("snapshot")));
      Words chat;
      for (const std::uint32_t ping = client.post("ping {}");;) {
        const v1::ServerMessage message = client.next();
        if (message.request_id() == ping) break;
        for (const v1::ChatLine& line : message.chat().lines()) chat.push_back(line.text());
      }
      EXPECT_EQ(chat, viewer.at("chat").get<Words>());
    }
  }
  EXPECT_TRUE(as_recorded(enter_game("finished", 1).ask("replay { side: TEAM_PLAYER }").replay(),
                          notes.at("replay")));

  const nlohmann::json& member = notes.at("member");
  Client lobby(server);
  ASSERT_TRUE(lobby
                  .ask("hello { credentials { name: " + member.at("name").dump() +
                       " password: " + member.at("password").dump() + " } }")
                  .has_welcome());
  EXPECT_TRUE(as_recorded(lobby.ask("list_games {}").games(), member.at("games")));
  EXPECT_TRUE(as_recorded(lobby.ask("get_profile {}").profile(), member.at("profile")));
  expect_sound();
}

TEST_P(OldDatabase, HasBattlesThatPlayOn) {
  const nlohmann::json& last = notes.at("last_command");
  Client resender = enter(notes.at("games").at("live").at(0), last.at("instance"));
  const std::uint32_t version = resender.snapshot().version();
  EXPECT_TRUE(as_recorded(resender.ask(last.at("request")).result(), last.at("result")));
  EXPECT_EQ(resender.snapshot().version(), version);

  for (const char* game :
       {"campaign_battle", "infiltration", "playtest", "siege", "over_days", "live", "rated"}) {
    SCOPED_TRACE(game);
    std::vector<Client> players;
    for (const nlohmann::json& viewer : notes.at("games").at(game))
      players.push_back(enter(viewer));
    // Until the first has been asked for its next orders, which takes everybody's answer.
    const std::uint32_t decision = players[0].view().flow().decision();
    for (int rounds = 0; players[0].view().flow().decision() == decision; ++rounds) {
      ASSERT_LT(rounds, 10000);
      for (Client& player : players) {
        player.catch_up();
        player.command(end_phase);
      }
      players[0].catch_up();
    }
  }

  Client host = enter_game("gathering");
  v1::RoomFound room;
  room.set_room_id(notes.at("games").at("gathering").at(0).at("room_id").get<std::string>());
  room.set_invitation(host.view().info().invitation());
  Client newcomer = Guest(server).join(server, room);
  EXPECT_EQ(newcomer.command("take_seat {}"), "");
  EXPECT_EQ(newcomer.command(end_phase), "");
  host.catch_up();
  EXPECT_EQ(host.command(end_phase), "");
  EXPECT_EQ(host.view().flow().stage(), v1::STAGE_FIGHTING);
  expect_sound();
}

TEST_P(OldDatabase, HasBattlesWhoseResultsReachTheirCampsConquestsAndRatings) {
  const std::string resign = "battle { resign {} }";
  Client camp = enter_game("camp_of_that_battle");
  ASSERT_EQ(enter_game("campaign_battle").command(resign), "");
  while (camp.snapshot().save().status().stage() != v1::SAVE_STAGE_CAMP) camp.next();

  Client desk = enter_game("conquest_of_that_siege");
  ASSERT_EQ(enter_game("siege").command(resign), "");
  while (desk.snapshot().conquest().status().stage() != v1::CONQUEST_STAGE_ORDERS) desk.next();
  EXPECT_FALSE(desk.snapshot().conquest().clashes().past().empty());

  Client loser = enter_game("rated");
  ASSERT_EQ(loser.command(resign), "");
  while (loser.view().table().rating_changes().empty()) loser.next();
  EXPECT_NE(loser.view().table().rating_changes(0).before(), 1500);
  expect_sound();
}

TEST_P(OldDatabase, HasSavesThatPlayOn) {
  for (const char* game : {"months_due", "letter_due"}) {
    SCOPED_TRACE(game);
    Client client = enter(notes.at(game));
    while (client.snapshot().save().status().stage() != v1::SAVE_STAGE_CAMP) client.next();
    const v1::SaveView& save = client.snapshot().save();
    EXPECT_EQ(save.briefing().scenario_id(), "002_sishui_gate");
    EXPECT_EQ(save.status().date().ShortDebugString(), "year: 185 month: 5");
    EXPECT_GE(save.status().gold(), 300);
    EXPECT_EQ(std::count_if(save.history().begin(), save.history().end(),
                            [](const v1::HistoryEntry& entry) {
                              return entry.text().find("Chancellor of Jinan") != std::string::npos;
                            }),
              1);
  }

  Client camp = enter_game("camp");
  const v1::SaveView before = camp.snapshot().save();
  EXPECT_EQ(order(camp, "save { buy { item_id: 'bean' } }"), "");
  EXPECT_EQ(camp.snapshot().save().status().gold(), before.status().gold() - 50);

  Client red = enter_game("conquest", 0);
  Client blue = enter_game("conquest", 1);
  const std::uint32_t month = red.snapshot().conquest().status().decision();
  for (Client* leader : {&red, &blue})
    ASSERT_EQ(order(*leader, "conquest { set_ready { ready: true } }"), "");
  while (red.snapshot().conquest().status().decision() == month) red.next();
  const auto& reports = red.snapshot().conquest().desk().reports();
  EXPECT_TRUE(std::any_of(reports.begin(), reports.end(), [](const v1::OrderReport& report) {
    return report.officer_id() == 1 && report.done();
  }));
  expect_sound();
}

TEST_P(OldDatabase, CameWithAnExportThatStillImports) {
  constexpr std::size_t part_size = 16384;
  const std::string file = notes.at("export");
  Guest guest(server);
  std::uint32_t request_id = 0;
  for (std::size_t offset = 0; offset < file.size(); offset += part_size) {
    auto request = proto<v1::ClientMessage>("import_save { request_key: 'old' }");
    request.mutable_import_save()->set_offset(static_cast<std::uint32_t>(offset));
    request.mutable_import_save()->set_part(file.substr(offset, part_size));
    request.mutable_import_save()->set_last(offset + part_size >= file.size());
    request_id = guest.lobby.post(request.DebugString());
  }
  const v1::ServerMessage answer = guest.lobby.answer(request_id);
  ASSERT_TRUE(answer.has_room()) << answer.ShortDebugString();
  const v1::SaveView imported = guest.join(server, answer.room()).snapshot().save();
  const v1::SaveView original = enter_game("camp").snapshot().save();
  EXPECT_EQ(imported.status().gold(), original.status().gold());
  EXPECT_TRUE(same(imported.inventory(), original.inventory()));
  EXPECT_TRUE(same(imported.armory(), original.armory()));
  EXPECT_TRUE(same(imported.cities(), original.cities()));
}

}  // namespace
}  // namespace guandu::test

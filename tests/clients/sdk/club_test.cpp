#include <gmock/gmock.h>

#include "clients/sdk/lobby.hpp"
#include "clients/sdk/room.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/loop.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const Words cheap_passwords{"--password-memory-mib", "1"};

std::string credentials(const std::string& name, const std::string& password) {
  return "name: '" + name + "' password: '" + password + "'";
}

template <typename Socket>
v1::ServerMessage answer_on(Socket& socket, const std::string& request) {
  Pending<v1::ServerMessage> answer;
  socket.request(proto<v1::ClientMessage>(request), answer.callback());
  return answer.value();
}

// A program that uses nothing but the SDK.
struct Bot {
  explicit Bot(const Server& server, const std::string& signing_in_as = "")
      : url(server.url()),
        lobby(loop(),
              {.connection = connection(""),
               .credentials = signing_in_as.empty()
                                  ? std::nullopt
                                  : std::optional(proto<v1::Credentials>(signing_in_as)),
               .on_welcome = [this](const v1::Welcome& welcome) { account = welcome.account(); },
               .on_message = [this](const v1::ServerMessage& message) { hear(message); }}) {
    await("the sign-in", [this] { return !account.id().empty() || !failures.empty(); });
  }

  sdk::Connection connection(const std::string& token) {
    return {.url = url, .token = token, .on_failed = [this](const v1::Error& error) {
              failures.push_back(error.code());
            }};
  }

  void hear(const v1::ServerMessage& message) {
    if (!message.queue().room_id().empty()) match = message.queue().room_id();
    if (message.has_listings()) listings = message.listings();
    for (const v1::ChatLine& line : message.chat().lines())
      chat.push_back(line.author().name() + ": " + line.text());
  }

  void enter(const std::string& room_id) {
    room.emplace(loop(),
                 sdk::Room::Settings{
                     .connection = connection(lobby.token()),
                     .room_id = room_id,
                     .on_message = [this](const v1::ServerMessage& message) { hear(message); }});
    await("a snapshot", [this] { return room->view().has_battle(); });
  }

  const v1::BattleView& view() const { return room->view().battle(); }
  void command(const std::string& text) { answer_on(*room, "command { " + text + " }"); }

  std::string url;
  v1::Account account;
  Words failures;
  std::string match;
  v1::Listings listings;
  Words chat;
  sdk::Lobby lobby;
  std::optional<sdk::Room> room;
};

TEST(SdkClub, TwoBotsAreMatchedChatAndAreRatedAndTheLogKeepsTheirSecrets) {
  Server server(cheap_passwords);
  Bot first_device(server);
  Bot yuan(server);
  answer_on(first_device.lobby,
            "register_account { credentials { " + credentials("曹操", "chicken ribs") + " } }");
  answer_on(yuan.lobby, "register_account { credentials { " +
                            credentials("Yuan Shao", "four generations") + " } }");
  EXPECT_THAT(Bot(server, credentials("曹操", "a wrong guess")).failures,
              ElementsAre("bad_credentials"));
  Bot cao(server, credentials("曹操", "chicken ribs"));
  EXPECT_EQ(cao.account.id(), first_device.account.id());

  const std::array bots{&cao, &yuan};
  for (Bot* bot : bots)
    bot->hear(answer_on(bot->lobby, "join_queue { scenario_id: 'guandu_plain' }"));
  await("a match", [&] { return !cao.match.empty() && !yuan.match.empty(); });
  ASSERT_EQ(cao.match, yuan.match);
  for (Bot* bot : bots) bot->enter(bot->match);

  answer_on(*cao.room, "say { text: '久しぶり <b>🐎</b>' }");
  answer_on(*yuan.room, "say { text: 'Yield' }");
  for (Bot* bot : bots) {
    await("the chat", [&] { return bot->chat.size() >= 2; });
    EXPECT_THAT(bot->chat, ElementsAre("曹操: 久しぶり <b>🐎</b>", "Yuan Shao: Yield"));
  }

  for (Bot* bot : bots) bot->command(end_phase);
  await("the fighting", [&] { return yuan.view().flow().stage() == v1::STAGE_FIGHTING; });
  yuan.command("battle { resign {} }");
  for (Bot* bot : bots) {
    await("the ratings", [&] { return bot->view().table().rating_changes_size() == 2; });
    EXPECT_EQ(bot->view().table().ending(), v1::ENDING_RESIGNED);
    // Glicko-2 moves two new players by 162 points.
    const int rating = bot == &cao ? 1662 : 1338;
    for (const v1::RatingChange& change : bot->view().table().rating_changes()) {
      EXPECT_EQ(change.after(), change.account_id() == bot->account.id() ? rating : 3000 - rating);
    }
    EXPECT_EQ(answer_on(bot->lobby, "get_profile {}").profile().rating().rating(), rating);
  }

  const std::string log = server.stop();
  ASSERT_THAT(log, HasSubstr("shutting down"));
  for (const std::string& secret :
       Words{"chicken ribs", "four generations", "a wrong guess", first_device.lobby.token(),
             cao.lobby.token(), yuan.lobby.token()}) {
    EXPECT_THAT(log, Not(HasSubstr(secret)));
  }
}

TEST(SdkClub, AWatchedListComesUnaskedAndAKickEndsTheVisit) {
  const Server server;
  Bot host(server);
  Bot visitor(server);
  EXPECT_EQ(answer_on(visitor.lobby, "list_rooms { watch: true }").listings().rooms_size(), 0);
  host.enter(answer_on(host.lobby,
                       "create_skirmish { scenario_id: 'guandu_plain' settings { listed: true } }")
                 .room()
                 .room_id());
  await("the listing", [&] { return visitor.listings.rooms_size() == 1; });

  visitor.enter(visitor.listings.rooms(0).room_id());
  visitor.command("take_seat { number: 4 }");
  answer_on(*host.room, "ping {}");
  host.command("table { kick { seat: 4 } }");
  await("the kick", [&] { return !visitor.failures.empty(); });
  EXPECT_THAT(visitor.failures, ElementsAre("kicked"));
}

TEST(SdkClub, SigningOutEndsTheLobbyAndItsRooms) {
  const Server server;
  Bot bot(server);
  bot.enter(
      answer_on(bot.lobby, "create_skirmish { scenario_id: 'guandu_plain' }").room().room_id());
  EXPECT_TRUE(answer_on(bot.lobby, "sign_out {}").has_done());
  await("both to end", [&] { return bot.failures.size() == 2; });
  EXPECT_THAT(bot.failures, ElementsAre("signed_out", "signed_out"));
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include <random>

#include "tests/process/harness/client.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

// Every case ends with the players, who were connected throughout, playing on as if nothing had
// happened.
class BadInput : public testing::Test {
 protected:
  void TearDown() override {
    duel.west.catch_up();
    EXPECT_EQ(duel.west.snapshot().version(), version);
    duel.play_a_turn();
  }

  // The worst place for trouble: inside the players' own room.
  Client onlooker() const { return Guest(server).join(server, duel.room); }

  Server server{{"--max-commands-per-second", "0"}};
  Duel duel{server};
  std::uint32_t version = duel.west.snapshot().version();
};

TEST_F(BadInput, GarbageGetsAnErrorAndAClose) {
  Client client = onlooker();
  client.socket().send("\xff\xff\xff\xff garbage");
  EXPECT_EQ(client.next_error().code(), "bad_frame");
  EXPECT_EQ(client.close_code(), 1007);
}

TEST_F(BadInput, TextOnTheBinarySubprotocolIsABadFrame) {
  Client client = onlooker();
  client.socket().send_text(R"({"ping": {}})");
  EXPECT_EQ(client.next_error().code(), "bad_frame");
  EXPECT_THAT(client.close_code(), testing::AnyOf(1003, 1007));
}

TEST_F(BadInput, AnEmptyOrUnknownMessageGetsAnErrorAndTheSocketStays) {
  Client in_room = onlooker();
  Guest in_lobby(server);
  const std::string field_99("\x9a\x06\x00", 3);
  for (Client* client : {&in_room, &in_lobby.lobby}) {
    for (const std::string& bytes : {std::string(), field_99}) {
      client->socket().send(bytes);
      EXPECT_EQ(client->next_error().code(), "unknown_message");
    }
    EXPECT_TRUE(client->ask("ping {}").has_pong());
  }
}

TEST_F(BadInput, ARequestOnTheWrongKindOfSocketGetsAnError) {
  EXPECT_NE(onlooker().ask("list_games {}").error().code(), "");
  EXPECT_NE(Guest(server).lobby.ask("danger {}").error().code(), "");
}

TEST_F(BadInput, ARequestBeforeHelloGetsAnErrorAndAClose) {
  Client lobby(server);
  lobby.post("list_games {}");
  Client room(server, duel.room.room_id());
  room.post_command(end_phase);
  for (Client* client : {&lobby, &room}) {
    EXPECT_EQ(client->next_error().code(), "not_signed_in");
    EXPECT_NE(client->close_code(), 0);
  }
}

TEST_F(BadInput, AHelloThatCannotSucceedSaysWhy) {
  const auto refusal = [&](const std::string& room_id, const std::string& hello) {
    Client client(server, room_id);
    client.post("hello { " + hello + " }");
    const std::string code = client.next_error().code();
    EXPECT_NE(client.close_code(), 0) << code;
    return code;
  };
  const std::string stranger = "token: '" + Guest(server).welcome.token() + "'";
  const std::string& room = duel.room.room_id();
  EXPECT_EQ(refusal("", "token: 'made-up'"), "bad_token");
  EXPECT_EQ(refusal(room, "token: 'made-up' instance: 'a'"), "bad_token");
  EXPECT_EQ(refusal("nowhere", stranger + " instance: 'a'"), "unknown_room");
  EXPECT_EQ(refusal(room, stranger + " instance: 'a'"), "not_invited");
  EXPECT_EQ(refusal(room, stranger + " instance: 'a' invitation: 'wrong'"), "not_invited");
  EXPECT_EQ(refusal(room, "token: '" + duel.host.welcome.token() + "'"), "bad_request");
}

TEST_F(BadInput, AMessageOver64KiBClosesWith1009) {
  Client client = onlooker();
  client.socket().send(std::string(64 * 1024 + 1, 'x'));
  EXPECT_EQ(client.close_code(), 1009);
}

TEST_F(BadInput, AnIllegalCommandGetsACodedResult) {
  const std::uint32_t unit = idle_unit(duel.west.view());
  EXPECT_EQ(duel.east.command(wait_order(idle_unit(duel.east.view()))), "not_your_phase");
  EXPECT_EQ(duel.west.command(wait_order(4'000'000'000)), "unknown_unit");
  EXPECT_EQ(duel.west.command("battle { move { unit_id: " + std::to_string(unit) +
                              " to { x: -2147483648 y: 2147483647 } } }"),
            "unreachable");
  EXPECT_NE(duel.west.command("battle {}"), "");
  EXPECT_NE(duel.west.command("save { buy { item_id: 'herb' } }"), "");
  EXPECT_NE(onlooker().command("battle { resign {} }"), "");
}

TEST_F(BadInput, MangledMessagesAreAnsweredOrClosedCleanly) {
  const std::string sound =
      proto<v1::ClientMessage>(
          "request_id: 900 forecast { unit_id: 1 target_id: 2 skill_id: 'fire' from { x: 1 y: 2 }}")
          .SerializeAsString();
  const Guest guest(server);
  for (int seed = 1; seed <= 50 * test_scale(); ++seed) {
    std::mt19937 random(seed);
    std::string bytes = sound;
    for (int flips = 0; flips < 2; ++flips) {
      bytes[random() % bytes.size()] = static_cast<char>(random());
    }
    Client client = guest.join(server, duel.room);
    client.socket().send(bytes);
    if (v1::ClientMessage().ParseFromString(bytes)) {
      EXPECT_TRUE(client.ask("ping {}").has_pong()) << "seed " << seed;
    } else {
      EXPECT_EQ(client.close_code(), 1007) << "seed " << seed;
    }
  }
}

TEST_F(BadInput, JunkInPlaceOfHttpIsTurnedAway) {
  const std::string huge_header = "GET / HTTP/1.1\r\nX: " + std::string(20'000, 'x') + "\r\n\r\n";
  for (const std::string& junk : Words{"\x16\x03\x01 not HTTP\r\n\r\n", "GET\r\n\r\n", huge_header,
                                       "POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"}) {
    EXPECT_THAT(exchange_bytes(server.port(), junk),
                testing::AnyOf("", testing::StartsWith("HTTP/1.1 4")));
  }
  for (const char* target : {"/%zz", "/../test.db", "/%2e%2e/test.db", "/%00"}) {
    EXPECT_THAT(http_get(server.port(), target), testing::StartsWith("HTTP/1.1 4")) << target;
  }
}

}  // namespace
}  // namespace guandu::test

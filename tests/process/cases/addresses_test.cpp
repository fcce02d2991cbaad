#include <gmock/gmock.h>

#include <vector>

#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr From outsider{1};
constexpr From proxy{2};
constexpr From neighbour{3};

Words behind_proxy(Words flags) {
  flags.insert(flags.end(), {"--trusted-proxy", "127.0.0.2"});
  return flags;
}

// Callers at the door of one server. Those who get in stay.
class Door {
 public:
  explicit Door(Words flags) : server(std::move(flags)) {}

  // The code that a Hello is refused with; empty if it is welcomed.
  std::string knock(From from, const Words& forwarded_for = {}, const std::string& hello = "") {
    Headers headers;
    for (const std::string& line : forwarded_for) headers.emplace("X-Forwarded-For", line);
    Client client(WebSocket(server.port(), "/ws", headers, from));
    client.post("hello { " + hello + " }");
    const v1::ServerMessage answer = client.next();
    if (answer.has_welcome()) {
      inside.push_back(std::make_unique<Client>(std::move(client)));
    } else {
      last_close_code = client.close_code();
    }
    return answer.error().code();
  }

  Server server;
  std::vector<std::unique_ptr<Client>> inside;
  int last_close_code = 0;
};

TEST(Addresses, ASocketTooManyIsToldWhyAndGetsInWhenAnotherLeaves) {
  Door door(behind_proxy({"--max-connections-per-address", "2"}));
  EXPECT_EQ(door.knock(outsider), "");
  EXPECT_EQ(door.knock(outsider), "");
  EXPECT_EQ(door.knock(outsider), "too_many_connections");
  EXPECT_EQ(door.last_close_code, 1013);
  EXPECT_EQ(door.knock(neighbour), "");

  door.inside[0]->socket().drop();
  door.inside[1]->ask("ping {}");
  EXPECT_EQ(door.knock(outsider), "");
  EXPECT_EQ(door.knock(outsider), "too_many_connections");
}

TEST(Addresses, SocketsCountTogetherAcrossRoomsThreadsAndSubprotocols) {
  Door door(behind_proxy({"--max-connections-per-address", "1", "--threads", "4"}));
  EXPECT_EQ(door.knock(outsider), "");
  for (int room = 0; room < 8; ++room) {
    WebSocket socket(door.server.port(), "/ws?room=" + std::to_string(room),
                     {{"Sec-WebSocket-Protocol", "guandu.v1.json"}});
    EXPECT_THAT(socket.receive().value(), HasSubstr(R"("code":"too_many_connections")"));
  }
}

TEST(Addresses, LoopbackIsExemptWhenNoProxyIsConfigured) {
  Door door({"--max-connections-per-address", "1", "--max-http-connections-per-address", "1",
             "--max-guests-per-hour", "1"});
  const RawSocket unfinished(door.server.port());
  for (int count = 0; count < 5; ++count) EXPECT_EQ(door.knock(outsider), "");
}

TEST(Addresses, ZeroLiftsALimit) {
  Door door(
      behind_proxy({"--max-connections-per-address", "0", "--max-http-connections-per-address", "0",
                    "--max-guests-per-hour", "0"}));
  for (int count = 0; count < 110; ++count) ASSERT_EQ(door.knock(outsider), "");
}

TEST(Addresses, BehindATrustedProxyTheLimitFollowsTheForwardedAddress) {
  Door door(behind_proxy({"--max-connections-per-address", "1"}));
  EXPECT_EQ(door.knock(proxy, {"192.0.2.1"}), "");
  EXPECT_EQ(door.knock(proxy, {"192.0.2.2"}), "");
  EXPECT_EQ(door.knock(proxy, {"2001:db8::1"}), "");
  for (const Words& lines : std::vector<Words>{{"192.0.2.1"},
                                               {"192.0.2.7, 192.0.2.1:4711"},
                                               {"192.0.2.7", "192.0.2.1", "127.0.0.2"},
                                               {"[::ffff:192.0.2.2]:80"},
                                               {"2001:db8::2"}}) {
    EXPECT_EQ(door.knock(proxy, lines), "too_many_connections") << lines.front();
  }
  EXPECT_EQ(door.knock(proxy, {"192.0.2.1", "192.0.2.7"}), "");
  EXPECT_EQ(door.knock(proxy, {"garbage"}), "");
  EXPECT_EQ(door.knock(proxy, {"other garbage"}), "too_many_connections");
}

TEST(Addresses, TheForwardedAddressIsIgnoredFromAnybodyElse) {
  Door door(behind_proxy({"--max-connections-per-address", "1"}));
  EXPECT_EQ(door.knock(outsider, {"192.0.2.1"}), "");
  EXPECT_EQ(door.knock(outsider, {"192.0.2.2"}), "too_many_connections");
  EXPECT_EQ(door.knock(outsider, {"192.0.2.3, 127.0.0.2"}), "too_many_connections");
  EXPECT_EQ(door.knock(proxy, {"192.0.2.1"}), "") << "nor is it charged to the address named";
}

TEST(Addresses, NewGuestsAreCountedByTheForwardedAddress) {
  Door door(behind_proxy({"--max-guests-per-hour", "1"}));
  EXPECT_EQ(door.knock(proxy, {"192.0.2.1"}), "");
  EXPECT_EQ(door.knock(proxy, {"192.0.2.1"}), "throttled");
  EXPECT_EQ(door.knock(proxy, {"192.0.2.2"}), "");
  EXPECT_EQ(door.knock(outsider, {"192.0.2.3"}), "");
  EXPECT_EQ(door.knock(outsider, {"192.0.2.4"}), "throttled");
}

TEST(Addresses, WrongPasswordsAreCountedByTheForwardedAddress) {
  Door door(behind_proxy({"--max-sign-in-failures-per-hour", "1", "--password-memory-mib", "1"}));
  const std::string right = "credentials { name: 'Xun Yu' password: 'an empty box' }";
  const std::string wrong = "credentials { name: 'Xun Yu' password: 'a full box' }";
  ASSERT_TRUE(Guest(door.server).lobby.ask("register_account { " + right + " }").has_account());
  EXPECT_EQ(door.knock(proxy, {"192.0.2.1"}, wrong), "bad_credentials");
  EXPECT_EQ(door.knock(proxy, {"192.0.2.1"}, right), "throttled");
  EXPECT_EQ(door.knock(proxy, {"192.0.2.2"}, right), "");
  EXPECT_EQ(door.knock(outsider, {"192.0.2.3"}, wrong), "bad_credentials");
  EXPECT_EQ(door.knock(outsider, {"192.0.2.4"}, right), "throttled");
}

TEST(Addresses, UnfinishedRequestsAreBoundedForEachAddressButAProxy) {
  Door door(behind_proxy({"--max-http-connections-per-address", "2"}));
  const std::uint16_t port = door.server.port();
  for (int count = 0; count < 3; ++count) EXPECT_EQ(door.knock(outsider), "");

  std::array held{RawSocket(port), RawSocket(port), RawSocket(port, proxy), RawSocket(port, proxy)};
  held[0].send("GET /healthz HTTP/1.0\r\n");
  const std::string refusal = http_get(port, "/healthz");
  EXPECT_THAT(refusal, StartsWith("HTTP/1.1 429"));
  EXPECT_THAT(refusal, HasSubstr("Too many connections"));
  EXPECT_EQ(door.knock(neighbour), "");
  EXPECT_EQ(door.knock(proxy, {"192.0.2.1"}), "");

  held[0].send("\r\n");
  EXPECT_THAT(held[0].receive_to_end(), HasSubstr(" 200 "));
  EXPECT_THAT(http_get(port, "/healthz"), StartsWith("HTTP/1.1 200"));
}

TEST(Addresses, APlaceIsFreeByTheTimeItsConnectionIsSeenToEnd) {
  const Door door(behind_proxy({"--max-http-connections-per-address", "1"}));
  for (int count = 0; count < 200; ++count) {
    ASSERT_THAT(http_get(door.server.port(), "/healthz"), StartsWith("HTTP/1.1 200")) << count;
  }
}

TEST(Addresses, RefusedSocketsThatLingerBehindAProxyAreBoundedToo) {
  Door door(behind_proxy(
      {"--max-connections-per-address", "1", "--max-http-connections-per-address", "1"}));
  std::vector<RawSocket> held;
  for (const char* status : {"HTTP/1.1 101", "HTTP/1.1 101", "HTTP/1.1 429"}) {
    RawSocket& socket = held.emplace_back(door.server.port(), proxy);
    socket.send(upgrade_request("/ws", "X-Forwarded-For: 192.0.2.1\r\n"));
    EXPECT_THAT(socket.receive_until("\r\n"), StartsWith(status));
  }
  EXPECT_EQ(door.knock(proxy, {"192.0.2.2"}), "");
}

}  // namespace
}  // namespace guandu::test

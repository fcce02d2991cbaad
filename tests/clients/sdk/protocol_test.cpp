#include <gmock/gmock.h>

#include <memory>
#include <utility>
#include <vector>

#include "clients/sdk/lobby.hpp"
#include "clients/sdk/room.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/loop.hpp"

namespace guandu::test {
namespace {

// The test plays the server, to say what a sound single node never would.
class SdkProtocol : public testing::Test {
 protected:
  static v1::ClientMessage hear(WebSocket& socket) {
    v1::ClientMessage message;
    EXPECT_TRUE(message.ParseFromString(socket.receive().value()));
    return message;
  }

  // One frame of ServerMessages in text format.
  static void say(WebSocket& socket, const Words& messages) {
    v1::ServerFrame frame;
    for (const std::string& text : messages) *frame.add_messages() = proto<v1::ServerMessage>(text);
    socket.send(frame.SerializeAsString());
  }

  static std::string to(const v1::ClientMessage& request, const std::string& answer) {
    return "request_id: " + std::to_string(request.request_id()) + " " + answer;
  }

  WebSocket admit(int version) {
    WebSocket socket = listener.accept();
    hello = hear(socket).hello();
    say(socket, {"welcome {}", "snapshot { version: " + std::to_string(version) +
                                   " battle { flow { turn: 1 decision: 6 } } }"});
    await("the snapshot", [&] { return std::cmp_equal(room->view().version(), version); });
    return socket;
  }

  sdk::Connection connection() {
    return {.url = socket_url(listener.port()),
            .token = "secret",
            .first_retry = std::chrono::milliseconds(1),
            .on_failed = [this](const v1::Error& error) { failures.push_back(error.code()); }};
  }

  void open_room(sdk::Connection through) {
    room = std::make_unique<sdk::Room>(
        loop(),
        sdk::Room::Settings{.connection = std::move(through),
                            .room_id = "r1",
                            .on_diff = [this](const v1::Diff& diff) { diffs.push_back(diff); }});
  }

  WebSocketListener listener;
  v1::Hello hello;
  Words failures;
  std::vector<v1::Diff> diffs;
  std::unique_ptr<sdk::Room> room;
};

TEST_F(SdkProtocol, ARedirectIsFollowedUntilItsNodeFails) {
  open_room(connection());
  WebSocket first = listener.accept();
  EXPECT_EQ(first.target(), "/ws?room=r1");
  hear(first);
  say(first, {"redirect { route: 'node 2&x=+' }"});

  WebSocket second = admit(1);
  EXPECT_EQ(second.target(), "/ws?room=r1&route=node%202%26x%3D%2B");
  second.drop();
  EXPECT_EQ(admit(2).target(), "/ws?room=r1");
}

TEST_F(SdkProtocol, AGapInVersionsBringsANewSnapshotAndAResend) {
  open_room(connection());
  WebSocket first = admit(3);
  const std::string instance = hello.instance();
  Pending<v1::CommandResult> ended;
  room->send(proto<v1::Command>(end_phase), ended.callback());
  const v1::ClientMessage sent = hear(first);
  EXPECT_EQ(sent.command().sequence(), 1);
  EXPECT_EQ(sent.command().decision(), 6);
  say(first, {"diff { version: 5 battle { flow { turn: 9 } } }", to(sent, "result {}")});

  WebSocket second = admit(5);
  EXPECT_TRUE(diffs.empty());
  EXPECT_EQ(hello.instance(), instance);
  const v1::ClientMessage resent = hear(second);
  EXPECT_EQ(resent.command().DebugString(), sent.command().DebugString());
  say(second, {to(resent, "result { sequence: 1 version: 5 }")});
  EXPECT_EQ(ended.value().version(), 5);
}

TEST_F(SdkProtocol, ADiffOfCuesAloneOnlyAdvancesTheVersion) {
  open_room(connection());
  WebSocket socket = admit(1);
  say(socket, {"diff { version: 2 cues { struck { unit_id: 1 } } }"});
  await("the diff", [&] { return !diffs.empty(); });
  EXPECT_EQ(diffs[0].cues_size(), 1);
  EXPECT_EQ(room->view().version(), 2);
  EXPECT_EQ(room->view().battle().flow().turn(), 1);
}

TEST_F(SdkProtocol, ARateLimitedCommandIsResentBeforeTheNext) {
  open_room(connection());
  WebSocket socket = admit(1);
  Pending<v1::CommandResult> first;
  room->send(proto<v1::Command>(wait_order(1)), first.callback());
  room->send(proto<v1::Command>(end_phase), {});

  for (const char* answer : {"error { code: 'rate_limited' }",
                             "result { error { code: 'rate_limited' } }", "result {}"}) {
    const v1::ClientMessage request = hear(socket);
    EXPECT_EQ(request.command().sequence(), 1);
    say(socket, {to(request, answer)});
  }
  EXPECT_EQ(first.error_code(), "");
  EXPECT_EQ(hear(socket).command().sequence(), 2);
}

TEST_F(SdkProtocol, ARequestThatCouldNotBeStoredIsResentOnANewSocket) {
  open_room(connection());
  WebSocket failing = admit(1);
  Pending<v1::CommandResult> result;
  room->send(proto<v1::Command>(end_phase), result.callback());
  say(failing, {to(hear(failing), "error { code: 'storage_unavailable' }")});
  WebSocket socket = admit(1);
  say(socket, {to(hear(socket), "result {}")});
  EXPECT_EQ(result.error_code(), "");
}

TEST_F(SdkProtocol, ARefusedNameOrPasswordIsNotOfferedAgain) {
  for (const std::string& code : Words{"bad_name", "name_taken", "bad_credentials", "throttled"}) {
    open_room(connection());
    Pending<v1::CommandResult> result;
    room->send({}, result.callback());
    WebSocket socket = listener.accept();
    say(socket, {to(hear(socket), "error { code: '" + code + "' }")});
    EXPECT_EQ(result.error_code(), code);
  }
}

TEST_F(SdkProtocol, AFatalErrorReachesEveryRequest) {
  open_room(connection());
  Pending<v1::CommandResult> in_flight;
  Pending<v1::CommandResult> queued;
  room->send({}, in_flight.callback());
  room->send({}, queued.callback());
  WebSocket socket = listener.accept();
  say(socket, {to(hear(socket), "error { code: 'not_invited' }")});
  EXPECT_EQ(in_flight.error_code(), "not_invited");
  EXPECT_EQ(queued.error_code(), "not_invited");

  Pending<v1::Danger> later;
  room->danger({}, later.callback());
  EXPECT_EQ(later.error_code(), "not_invited");
  EXPECT_EQ(failures, Words{"not_invited"});
}

TEST_F(SdkProtocol, BeingSignedOutOrKickedEndsReconnecting) {
  for (const std::string& code : Words{"signed_out", "kicked"}) {
    open_room(connection());
    WebSocket socket = admit(1);
    Pending<v1::Danger> asked;
    room->danger({}, asked.callback());
    say(socket, {"error { code: '" + code + "' }"});
    EXPECT_EQ(asked.error_code(), code);
  }
  EXPECT_EQ(failures, (Words{"signed_out", "kicked"}));
}

TEST_F(SdkProtocol, APasswordIsSentOnlyUntilATokenIsHeld) {
  sdk::Connection tokenless = connection();
  tokenless.token.clear();
  const sdk::Lobby lobby(
      loop(), {.connection = tokenless,
               .credentials = proto<v1::Credentials>("name: 'Xun' password: 'long enough'")});
  WebSocket first = listener.accept();
  EXPECT_EQ(hear(first).hello().credentials().password(), "long enough");
  say(first, {"welcome { token: 'fresh' }", "error { code: 'shutting_down' }"});
  WebSocket second = listener.accept();
  EXPECT_EQ(hear(second).hello().ShortDebugString(), R"(token: "fresh")");
}

TEST_F(SdkProtocol, ALineOfChatIsResentUnderTheSameKey) {
  open_room(connection());
  WebSocket first = admit(1);
  Pending<v1::ServerMessage> said;
  room->request(proto<v1::ClientMessage>("say { text: 'Hold the ford' }"), said.callback());
  const std::string key = hear(first).say().key();
  EXPECT_NE(key, "");
  first.drop();
  WebSocket second = admit(2);
  const v1::ClientMessage resent = hear(second);
  EXPECT_EQ(resent.say().key(), key);
  say(second, {to(resent, "done {}")});
  EXPECT_TRUE(said.value().has_done());
}

TEST_F(SdkProtocol, ACommandGivenAsAGenericRequestIsNumberedWithTheOthers) {
  open_room(connection());
  WebSocket socket = admit(1);
  Pending<v1::ServerMessage> offered;
  room->send(proto<v1::Command>(end_phase), {});
  room->request(proto<v1::ClientMessage>("command { table { offer_draw {} } }"),
                offered.callback());
  say(socket, {to(hear(socket), "result {}")});
  const v1::ClientMessage second = hear(socket);
  EXPECT_EQ(second.command().sequence(), 2);
  say(socket, {to(second, "result { version: 7 }")});
  EXPECT_EQ(offered.value().result().version(), 7);
}

TEST_F(SdkProtocol, AnyOtherTroubleLeadsToAnotherAttempt) {
  open_room(connection());
  WebSocket refusing = listener.accept();
  say(refusing, {to(hear(refusing), "error { code: 'storage_failed' }")});
  WebSocket garbling = admit(1);
  garbling.send("\xff\xff");
  admit(2);
  EXPECT_EQ(hello.token(), "secret");
  EXPECT_EQ(failures, Words{});
}

TEST_F(SdkProtocol, AServerThatNeverAnswersCountsAsGone) {
  sdk::Connection hasty = connection();
  hasty.timeout = std::chrono::milliseconds(20);
  int interruptions = 0;
  hasty.on_interrupted = [&](const v1::Error&) { ++interruptions; };
  open_room(hasty);
  await("two attempts", [&] { return interruptions == 2; });
  EXPECT_EQ(failures, Words{});
}

TEST_F(SdkProtocol, ARoomMayBeDestroyedInItsOwnCallback) {
  open_room(connection());
  WebSocket socket = admit(1);
  room->danger({}, [&](const sdk::Result<v1::Danger>&) { room.reset(); });
  room->danger({}, [](const sdk::Result<v1::Danger>&) { ADD_FAILURE() << "called too late"; });
  const v1::ClientMessage first = hear(socket);
  const v1::ClientMessage second = hear(socket);
  say(socket, {to(first, "danger {}"), to(second, "danger {}"), "diff { version: 2 }"});
  EXPECT_FALSE(socket.receive());
  EXPECT_TRUE(diffs.empty());
}

TEST_F(SdkProtocol, AnAddressThatIsNotWsFails) {
  const std::string place = "127.0.0.1:" + std::to_string(listener.port());
  const std::string wrapping = "ws://127.0.0.1:" + std::to_string(listener.port() + 65536);
  for (const std::string& url : Words{"", place, "http://" + place, "wss:///ws", "ws:///ws",
                                      "ws://" + place + "ws", wrapping}) {
    sdk::Lobby lobby(loop(), {.connection = {.url = url}});
    Pending<v1::Games> listed;
    lobby.list_games({}, listed.callback());
    EXPECT_EQ(listed.error_code(), "bad_url") << url;
  }
}

}  // namespace
}  // namespace guandu::test

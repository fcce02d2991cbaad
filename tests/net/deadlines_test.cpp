#include <gmock/gmock.h>

#include "server/net/listener.hpp"
#include "tests/process/harness/client.hpp"
#include "tests/process/harness/fake_time_loop.hpp"

namespace guandu::test {
namespace {

using std::chrono::seconds;
using testing::HasSubstr;
using testing::StartsWith;

// Answers every message with a Pong.
class Answerer final : public server::Endpoint {
 public:
  Answerer(std::weak_ptr<server::Connection> connection, std::atomic<int>& open)
      : connection_(std::move(connection)), open_(open) {}

  void on_open() override { ++open_; }
  void on_message(const v1::ClientMessage& message) override {
    connection_.lock()->send(
        server::frame_of(proto<v1::ServerMessage>("pong {}"), message.request_id()));
  }
  void on_garbage() override { connection_.lock()->close(server::Closing::bad_frame); }
  void on_closed() override { --open_; }

 private:
  std::weak_ptr<server::Connection> connection_;
  std::atomic<int>& open_;
};

// A real listener and real sockets, on fake time.
class Deadlines : public testing::Test {
 protected:
  static constexpr int heartbeat = 7;
  static constexpr int request_time = 12;
  static constexpr int closing_time = 10;

  void SetUp() override { listener.start(); }
  void TearDown() override { io.stop(); }

  static net::Settings settings() {
    return {.port = 0,
            .trusted_proxies = {net::parse_range("127.0.0.2").value()},
            .sockets_per_address = 3,
            .http_connections_per_address = 2,
            .percent_per_address = 0,
            .heartbeat = seconds(heartbeat),
            .time_for_a_request = seconds(request_time)};
  }

  net::Gateway gateway() {
    return {[](const std::string&) { return 0; },
            [this](const auto&, server::Executor&, std::weak_ptr<server::Connection> connection) {
              return std::make_shared<Answerer>(std::move(connection), open);
            }};
  }

  Client connect() const {
    Client client(WebSocket(port, "/ws"));
    client.ask("ping {}");
    return client;
  }

  // It will answer neither a ping nor a close.
  RawSocket connect_raw() const {
    RawSocket socket(port);
    socket.send(upgrade_request("/ws"));
    EXPECT_THAT(socket.receive_until("\r\n\r\n"), StartsWith("HTTP/1.1 101"));
    catch_up();
    return socket;
  }

  // A whole exchange takes the loop through all that had reached it before.
  void catch_up() const {
    RawSocket probe(port, {9});
    probe.send("GET /healthz HTTP/1.0\r\n\r\n");
    EXPECT_THAT(probe.receive_to_end(), HasSubstr("ok"));
  }

  void pass(int time) {
    for (int second = 0; second < time; ++second) io.advance(seconds(1));
    catch_up();
  }

  std::atomic<int> open = 0;
  FakeTimeLoop io;
  net::Listener listener{settings(), {&io}, gateway()};
  std::uint16_t port = listener.port();
};

TEST_F(Deadlines, APlayerWhoThinksForTenMinutesIsPingedThroughoutAndStays) {
  Client player = connect();
  for (int second = 1; second <= 600; ++second) {
    io.advance(seconds(1));
    ASSERT_TRUE(player.socket().sync()) << second;
    // So a proxy never sees the line idle for longer than one heartbeat.
    ASSERT_EQ(player.socket().pings_received(), second / heartbeat) << second;
  }
  EXPECT_TRUE(player.ask("ping {}").has_pong());
}

TEST_F(Deadlines, APlayerWhoKeepsTalkingNeedsNoPing) {
  Client player = connect();
  for (int round = 0; round < 5; ++round) {
    pass(heartbeat - 1);
    player.ask("ping {}");
  }
  EXPECT_EQ(player.socket().pings_received(), 0);
}

TEST_F(Deadlines, APeerThatAnswersNothingIsDroppedAfterTwoHeartbeats) {
  RawSocket mute = connect_raw();
  pass(2 * heartbeat - 1);
  EXPECT_EQ(open, 1);
  pass(1);
  ASSERT_EQ(open, 0);
  EXPECT_EQ(mute.receive_to_end(), std::string("\x89\x00", 2)) << "one empty ping";
}

TEST_F(Deadlines, AServerThatStoodStillAsksBeforeItDropsAnybody) {
  Client player = connect();
  io.advance(std::chrono::hours(1));
  pass(heartbeat - 1);
  EXPECT_TRUE(player.socket().sync());
  EXPECT_EQ(player.socket().pings_received(), 1);
}

TEST_F(Deadlines, APeerCannotPutOffACloseByTalkingOn) {
  const std::string text_frame("\x81\x80\0\0\0\0", 6);
  RawSocket stubborn = connect_raw();
  for (int second = 0; second < closing_time; ++second) {
    EXPECT_EQ(open, 1);
    stubborn.send(text_frame);
    catch_up();
    pass(1);
  }
  EXPECT_EQ(open, 0);
}

TEST_F(Deadlines, APeerThatLingersAfterTooLargeAMessageIsDropped) {
  RawSocket lingering = connect_raw();
  lingering.send(std::string("\x82\xff\0\0\0\0\x01\0\0\0\0\0\0\0", 14));
  lingering.receive_until("\x88\x02\x03\xf1");  // Close, 1009
  pass(2 * heartbeat);
  EXPECT_EQ(open, 0);
}

TEST_F(Deadlines, ARequestHasItsTimeHoweverItTrickles) {
  RawSocket in_time(port);
  RawSocket late(port);
  for (RawSocket* socket : {&in_time, &late}) socket->send("GET /healthz HTTP/1.0\r\n");
  catch_up();
  pass(request_time - 1);
  in_time.send("\r\n");
  EXPECT_THAT(in_time.receive_to_end(), HasSubstr(" 200 "));
  late.send("Accept: */*\r\n");
  pass(1);
  late.send("\r\n");
  EXPECT_EQ(late.receive_to_end(), "");
}

TEST_F(Deadlines, RefusedSocketsThatLingerAreBoundedAndThenDropped) {
  const std::array admitted{connect_raw(), connect_raw(), connect_raw()};
  const std::array refused{connect_raw(), connect_raw()};
  EXPECT_EQ(open, 3);
  EXPECT_THAT(http_get(port, "/healthz"), StartsWith("HTTP/1.1 429"));
  pass(closing_time);
  EXPECT_THAT(http_get(port, "/healthz"), StartsWith("HTTP/1.1 200"));
}

TEST_F(Deadlines, SocketsLeaveNoTimersBehind) {
  const std::size_t before = io.timers();
  for (int round = 0; round < 50; ++round) {
    connect();
    pass(1);
  }
  EXPECT_EQ(open, 0);
  EXPECT_EQ(io.timers(), before);
}

}  // namespace
}  // namespace guandu::test

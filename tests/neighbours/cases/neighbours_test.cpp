#include <gmock/gmock.h>
#include <sys/resource.h>

#include <deque>

#include "server/net/listener.hpp"
#include "tests/neighbours/street/kinds.hpp"
#include "tests/neighbours/street/players.hpp"
#include "tests/neighbours/street/vitals.hpp"
#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

using std::chrono::steady_clock;
using testing::HasSubstr;
using testing::StartsWith;

// Far off, so that nothing here is freed by a deadline.
Words patient(Words flags) {
  flags.insert(flags.end(), {"--sign-in-seconds", "3600", "--request-seconds", "3600",
                             "--heartbeat-seconds", "3600", "--password-memory-mib", "1"});
  return flags;
}

double seconds_since(steady_clock::time_point start) {
  return std::chrono::duration<double>(steady_clock::now() - start).count();
}

TEST(Neighbours, PlayersPlayOnBesideEveryKindAndNothingStaysBehind) {
  // A sanitised server needs more than the usual share to get through the openings.
  Street street(5, patient({"--max-commands-per-second", "0", "--max-percent-per-address", "50"}));
  Players players(street.new_resident(), street.new_resident());
  poll_until("the lobby sockets to go", [&] { return street.metric("guandu_connections") == 2; });
  const int descriptors = street.server().process().open_descriptors();
  const int sockets = sockets_of(street.server());

  for (const Kind& kind : kinds_of_neighbour()) {
    SCOPED_TRACE(kind.name);
    const Mischief mischief = kind.prepare(street);
    Neighbour neighbour(street.server(), mischief);
    poll_until(kind.name, [&] {
      neighbour.check();
      return neighbour.is_at_it();
    });
    for (int moves = 0; moves < 6; ++moves) players.play();
    neighbour.leave();

    poll_until("the sockets to go", [&] { return sockets_of(street.server()) <= sockets; });
    for (const std::string queue : {"io", "writer", "workers", "trials", "chores", "admin"}) {
      poll_until(queue,
                 [&] { return street.metric("guandu_queue_depth{queue=\"" + queue + "\"}") == 0; });
    }
  }
  poll_until("the last to go", [&] { return sockets_of(street.server()) <= sockets; });
  // SQLite keeps one for each admin thread's next connection, since closing it would drop its
  // locks.
  EXPECT_LE(street.server().process().open_descriptors(), descriptors + 3);
  EXPECT_EQ(street.metric("guandu_connections"), 2);
  EXPECT_THAT(street.server().stop(), testing::Not(HasSubstr("failed")));
}

// The next four compare with the time that has passed, so a slow machine cannot fail them.
TEST(Neighbours, ASocketOverItsRateIsLeftUnreadBetweenRefusals) {
  Street street(5, {"--max-commands-per-second", "1", "--max-percent-per-address", "0"});
  Caller flooder = street.new_resident().lobby();
  const auto began = steady_clock::now();
  flooder.line().write(times(1000, framed("ping {}")));
  for (int refusals = 0; refusals < 6;) refusals += flooder.next().has_error() ? 1 : 0;
  EXPECT_GE(seconds_since(began), 5 * 0.1);
}

TEST(Neighbours, AnAddressGetsNoMorePongsThanItsSharePaysFor) {
  Street street(5, patient({}));
  constexpr int pings = 1500;
  const auto began = steady_clock::now();
  const House house = street.new_house();
  std::array flooders{Caller(street.server().port(), house), Caller(street.server().port(), house)};
  for (Caller& flooder : flooders) {
    flooder.line().write(times(pings, client_frame(Opcode::ping, "")));
  }
  poll_until("pongs", [&] {
    for (Caller& flooder : flooders) flooder.skim();
    return flooders[0].pongs() + flooders[1].pongs() >= 1000;
  });
  // Each costs at least 100 µs, so 500 fit in a second, after a burst of under 600.
  EXPECT_GE(seconds_since(began), 0.8);
}

TEST(Neighbours, BehindAProxyAFloodOfRequestsIsPacedByItsForwardedAddress) {
  const Server server(patient({"--trusted-proxy", "127.0.0.1", "--max-percent-per-address", "1"}));
  const auto request_from = [](const std::string& address) {
    return "GET /healthz HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: " + address + "\r\n\r\n";
  };
  RawSocket flood(server.port());
  RawSocket other(server.port());
  const auto began = steady_clock::now();
  flood.send(times(400, request_from("192.0.2.1")));
  other.send(request_from("192.0.2.2"));
  EXPECT_THAT(other.receive_until("ok\n"), StartsWith("HTTP/1.1 200"));
  for (int answers = 0; answers < 90; ++answers) flood.receive_until("ok\n");
  // Each costs at least 30 µs, so 333 fit in a second, after a burst of 33.
  EXPECT_GE(seconds_since(began), 0.15);
}

TEST(Neighbours, ACrowdIsLetInAtThePaceOfArrivals) {
  net::EventLoop io;
  net::Listener listener({.port = 0,
                          .trusted_proxies = {net::parse_range("127.0.0.254").value()},
                          .arrivals_per_second = 50,
                          .unpaced_start = {}},
                         {&io}, {});
  listener.start();
  const auto began = steady_clock::now();
  std::deque<Line> crowd;
  for (int house = 0; house < 20; ++house) {
    crowd.emplace_back(listener.port(), House{house}).write("GET /healthz HTTP/1.0\r\n\r\n");
  }
  for (Line& line : crowd) EXPECT_THAT(line.read_to_end(), HasSubstr(" 200 "));
  EXPECT_GE(seconds_since(began), 18.0 / 50);
  io.stop();
}

TEST(Neighbours, WhatAFlooderSentBeforeItWentIsNotServed) {
  Street street(5, patient({"--max-commands-per-second", "1"}));
  {
    Caller flooder = street.new_resident().lobby();
    // To refuse these one by one would take longer than a test may wait.
    flooder.line().write(times(4000, framed("ping {}")));
    flooder.next();
  }
  poll_until("the socket to go", [&] { return street.metric("guandu_connections") == 0; });
}

TEST(Neighbours, SlowReadersShareOneBoundAndThoseWhoReadStay) {
  Street street(5, patient({"--max-total-queued-mib", "1", "--max-commands-per-second", "0",
                            "--max-percent-per-address", "0"}));
  Players players(street.new_resident(), street.new_resident());
  const Resident hoarder = street.new_resident();
  const v1::RoomFound room = hoarder.create_skirmish("against_computer: true");
  Caller prompt = hoarder.join(room);
  begin_fighting(prompt);
  const std::string question =
      "options { unit_id: " + std::to_string(idle_unit(prompt.view())) + " }";
  const std::size_t answer_bytes = prompt.ask(question).ByteSizeLong();
  std::array readers{hoarder.join(room), hoarder.join(room), hoarder.join(room)};
  poll_until("the lobby sockets to go", [&] { return street.metric("guandu_connections") == 6; });

  // Far short of the 16 MiB that each of them may have alone.
  for (std::size_t each = 0; street.metric("guandu_connections") == 6; each += 5 * answer_bytes) {
    ASSERT_LT(each, 4 * 1024 * 1024);
    for (Caller& reader : readers) reader.line().write_some(times(5, framed(question)));
    for (int asked = 0; asked < 5; ++asked) prompt.ask(question);
  }
  street.server().process().await_log("of the slowest readers");
  EXPECT_TRUE(prompt.ask("ping {}").has_pong());
  players.play();
}

TEST(Neighbours, AProxyThatIsNotTrustedIsRemarkedOnOnce) {
  Server server;
  for (int request = 0; request < 2; ++request) {
    exchange_bytes(server.port(), "GET /healthz HTTP/1.0\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n");
  }
  const std::string log = server.stop();
  EXPECT_THAT(log, HasSubstr("--trusted-proxy"));
  EXPECT_EQ(log.find("--trusted-proxy"), log.rfind("--trusted-proxy"));
}

TEST(Descriptors, TheSoftLimitIsRaisedAtStartUp) {
  rlimit ours{};
  getrlimit(RLIMIT_NOFILE, &ours);
  const rlimit low{200, ours.rlim_max};
  setrlimit(RLIMIT_NOFILE, &low);
  Server server;
  setrlimit(RLIMIT_NOFILE, &ours);
  rlimit theirs{};
  prlimit(server.process().pid(), RLIMIT_NOFILE, nullptr, &theirs);
  EXPECT_EQ(theirs.rlim_cur, ours.rlim_max);
}

TEST(Descriptors, AFullServerSaysSoAndKeepsEnoughForABackup) {
  Street street(5, patient({}));
  const std::uint16_t port = street.server().port();
  Players players(street.new_resident(), street.new_resident());
  RawSocket admin(port);
  limit_descriptors(street.server(), street.server().process().open_descriptors() + 70);
  {
    std::deque<RawSocket> idlers;
    for (int count = 0; count < 80; ++count) idlers.emplace_back(port);
    EXPECT_THAT(idlers.back().receive_to_end(), StartsWith("HTTP/1.1 503"));
    players.play();
    admin.send("POST /admin/api/backups HTTP/1.0\r\nAuthorization: Bearer " + admin_token +
               "\r\n\r\n");
    EXPECT_THAT(admin.receive_to_end(), StartsWith("HTTP/1.1 200"));
  }
  poll_until("room", [&] { return http_get(port, "/readyz").starts_with("HTTP/1.1 200"); });
  const std::string log = street.server().stop();
  EXPECT_THAT(log, HasSubstr("lack of descriptors"));
  EXPECT_EQ(log.find("lack of descriptors"), log.rfind("lack of descriptors"));
}

TEST(Descriptors, WithNoneAtAllPlayGoesOnAndNewcomersWait) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "UBSan opens a pipe to check an object's type, and cries wolf without one";
#endif
  Street street(5, patient({}));
  Players players(street.new_resident(), street.new_resident());
  players.play();
  limit_descriptors(street.server(), 3);
  RawSocket newcomer(street.server().port());
  newcomer.send("GET /healthz HTTP/1.0\r\n\r\n");
  street.server().process().await_log("cannot accept a connection");
  for (int moves = 0; moves < 6; ++moves) players.play();
  limit_descriptors(street.server(), std::nullopt);
  EXPECT_THAT(newcomer.receive_to_end(), HasSubstr(" 200 "));
}

TEST(Priorities, APlaytestsComputerPlaysOnTheNicestThread) {
  Street street(5);
  const auto nicest = [&] {
    return std::ranges::max(threads_of(street.server()), {}, &ThreadVitals::nice);
  };
  const int own = getpriority(PRIO_PROCESS, 0);
  if (own > 10) GTEST_SKIP() << "no thread can be told from the others by being nicer";
  const auto play_a_turn = [](Caller seat) { play_first_turn(seat); };
  const Resident author = street.new_resident();
  const ThreadVitals before = nicest();
  EXPECT_EQ(before.nice, std::min(19, own + 15));

  play_a_turn(author.join(author.create_skirmish("against_computer: true")));
  EXPECT_EQ(nicest().cpu_time, before.cpu_time);
  play_a_turn(author.join(author.create_playtest(vast_scenario(12))));
  poll_until("its time to be counted", [&] { return nicest().cpu_time > before.cpu_time; });
}

}  // namespace
}  // namespace guandu::test

// Three nodes behind the shipped HAProxy configuration, under load, through every kind of failure.
#include <fmt/core.h>

#include <csignal>
#include <future>

#include "node.hpp"
#include "tests/faults/crowd/crowd.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

using Clock = std::chrono::steady_clock;

const Words behind_a_proxy{
    "--trusted-proxy",           "127.0.0.1", "--max-connections-per-address", "0",
    "--max-percent-per-address", "0",         "--max-guests-per-hour",         "0"};

std::string path_of_haproxy() {
  const Finished found =
      Child({"-ec", "source tests/deploy/host.sh; unpack_haproxy >&2; command -v haproxy"}, {},
            source_path("."), "/dev/null", std::nullopt, "/bin/bash")
          .finish();
  if (found.code != 0) throw std::runtime_error("there is no HAProxy: " + found.err);
  return found.out.substr(0, found.out.find('\n'));
}

class Ordeal : public testing::Test {
 protected:
  // The crowd plays on while `deed` blocks.
  void meanwhile(const std::function<void()>& deed) {
    auto done = std::async(std::launch::async, deed);
    while (done.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      crowd.play_for(std::chrono::milliseconds(10));
    done.get();
  }

  void await_the_proxy(const Node& node, const std::string& state) {
    meanwhile([&] { proxy.await_log("nodes/" + node.name + " is " + state); });
  }

  // Launched here, since a child dies with the thread that made it.
  void start_again(Node& node) {
    node.launch();
    meanwhile([&] { node.await_listening(); });
    await_the_proxy(node, "UP");
  }

  // The time is for scripts/bench to judge; here it depends on the machine.
  void await_every_room(const std::string& after, Clock::time_point since) {
    crowd.call_the_roll();
    fmt::print("every room playing {:.1f} s after {}\n",
               std::chrono::duration<double>(Clock::now() - since).count(), after);
    crowd.play(100);
  }

  Node& busiest() {
    const std::string name = query(
        "SELECT name FROM node JOIN room ON node_id = node.id GROUP BY name "
        "ORDER BY count(*) DESC LIMIT 1");
    return *std::ranges::find(nodes, name, &Node::name);
  }

  std::string query(const std::string& statements) const {
    return PostgresSession(database.url()).run(statements);
  }

  Words addresses() const {
    Words variables{fmt::format("BIND=127.0.0.1:{}", port)};
    for (std::size_t index = 0; index < nodes.size(); ++index)
      variables.push_back(fmt::format("NODE{}=127.0.0.1:{}", index + 1, nodes.at(index).port()));
    return variables;
  }

  PrivatePostgres database;
  std::array<Node, 3> nodes{Node(database.url(), "node1", behind_a_proxy),
                            Node(database.url(), "node2", behind_a_proxy),
                            Node(database.url(), "node3", behind_a_proxy)};
  std::uint16_t port = WebSocketListener().port();
  Child proxy{{"-db", "-f", source_path("deploy/cluster/haproxy.cfg")},
              addresses(),
              source_path("."),
              "/dev/null",
              std::nullopt,
              path_of_haproxy()};
  Crowd crowd{nodes[0], 1, test_scale(), socket_url(port)};
};

TEST_F(Ordeal, NoCommandIsLostOrDoubledAndEveryRoomPlaysOn) {
  crowd.play(200);
  EXPECT_GT(std::stoi(query("SELECT count(DISTINCT node_id) FROM room")), 1);

  Node& killed = busiest();
  auto since = Clock::now();
  killed.kill();
  await_every_room("SIGKILL", since);
  start_again(killed);

  Node& paused = busiest();
  since = Clock::now();
  paused.freeze();
  await_every_room("SIGSTOP", since);
  meanwhile([&] {
    poll_until("its lease to end", [&] {
      return query("SELECT id FROM node WHERE name = '" + paused.name + "'").empty();
    });
  });
  since = Clock::now();
  paused.process().signal(SIGCONT);
  meanwhile([&] { paused.process().await_log("given it up for dead"); });
  await_the_proxy(paused, "UP");
  await_every_room("SIGCONT", since);

  for (Node& node : nodes) {
    since = Clock::now();
    meanwhile([&] { node.stop(); });
    await_every_room("SIGTERM to " + node.name, since);
    await_the_proxy(node, "DOWN");
    start_again(node);
  }

  since = Clock::now();
  meanwhile([&] { database.halt(); });
  crowd.await_cut_off();
  meanwhile([&] { database.resume(); });
  await_every_room("a crash and restart of the database", since);

  crowd.rest();
  crowd.audit();
  EXPECT_THAT(crowd.complaints(), testing::IsEmpty());
  EXPECT_GT(crowd.company().resent, 0);
  EXPECT_EQ(query("SELECT count(*) FROM battle WHERE ending IN ('called_off', 'forfeited')"), "0");
  // Each month's rows have fired, and none of them twice.
  EXPECT_EQ(query("SELECT max(times) FROM (SELECT count(*) AS times FROM firing "
                  "WHERE target = 'MONTH' GROUP BY save_id, year, month, event_id) AS fired"),
            "1");
  crowd.report();
}

}  // namespace
}  // namespace guandu::test

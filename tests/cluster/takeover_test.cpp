// What one room goes through when its node, or the database, fails.
#include <csignal>

#include "node.hpp"

namespace guandu::test {
namespace {

constexpr std::int64_t lease_ms = 4000;

struct Takeover : testing::Test {
  std::string query(const std::string& statements) const {
    return PostgresSession(database.url()).run(statements);
  }
  // With nobody visiting.
  void await_the_easts_taking_all() const {
    PostgresSession session(database.url());
    poll_until("the takeover", [&] {
      return session.run(
                 "SELECT bool_and(name IS NOT DISTINCT FROM 'east' AND unserved_since IS NULL) "
                 "FROM room LEFT JOIN node ON node.id = node_id") == "1";
    });
  }

  PrivatePostgres database;
  Node west{database.url(), "west"};
  Node east{database.url(), "east"};
};

std::int64_t running_clock_of(const Client& player) {
  for (const v1::Clock& clock : player.view().table().clocks()) {
    if (clock.runs_out_at_ms() != 0) return clock.runs_out_at_ms();
  }
  throw std::runtime_error("no clock is running");
}

TEST_F(Takeover, PutsEveryDeadlineOffByTheWholeGap) {
  Guest host(west);
  const Guest guest(west);
  const v1::RoomFound room = host.create_skirmish("bank { seconds: 600 } grace_seconds: 600");
  Client first = host.join(west, room);
  Client second = guest.join(west, room);
  ASSERT_EQ(second.command("take_seat {}"), "");
  ASSERT_EQ(second.command(end_phase), "");
  first.catch_up();
  ASSERT_EQ(first.command(end_phase), "");
  const std::int64_t deadline = running_clock_of(first);

  Guest leader(west);
  const v1::RoomFound war = leader.lobby
                                .ask(
                                    "create_conquest { request_key: 'k' world_id: 'coalition_190' "
                                    "settings { minutes_per_month: 60 } }")
                                .room();
  Client realm = leader.join(west, war);
  const std::uint32_t month = realm.snapshot().conquest().status().decision();
  realm.ask("command { sequence: 1 decision: " + std::to_string(month) +
            " conquest { lead { nation_id: 1 } } }");
  const std::int64_t turns_at = realm.snapshot().conquest().status().turns_at_ms();
  ASSERT_NE(turns_at, 0);

  const std::int64_t left = deadline - first.ask("ping {}").pong().service_time_ms();
  west.kill();
  await_the_easts_taking_all();
  Client back = host.join(east, room);
  back.catch_up();
  EXPECT_GT(running_clock_of(back), deadline + lease_ms);
  EXPECT_EQ(back.view().table().absences_size(), 1) << "the other player's grace has begun";
  const std::int64_t resumed_at = back.view().table().absences(0).gone_at_ms() - 600'000;
  EXPECT_GE(running_clock_of(back) - resumed_at, left);
  EXPECT_GT(leader.join(east, war).snapshot().conquest().status().turns_at_ms(),
            turns_at + lease_ms);
  east.verified_commands();
}

TEST_F(Takeover, LeavesAPausedNodeUnableToCommitWhatItWasSent) {
  Duel duel(west);
  west.freeze();
  duel.west.post_command(wait_order(idle_unit(duel.west.view())));
  await_the_easts_taking_all();
  Client moved = duel.host.join(east, duel.room);
  ASSERT_EQ(moved.command(end_phase), "");
  const std::int64_t commands = east.verified_commands();

  west.process().signal(SIGCONT);
  v1::ServerMessage told;
  while (!told.has_redirect() && !told.has_error()) {
    told = duel.west.next();
    EXPECT_FALSE(told.has_result() || told.has_diff()) << told.ShortDebugString();
  }
  west.process().await_log("given it up for dead");
  west.process().await_log("this is the node west");
  poll_until("its return", [&] { return west.is_ready(); });
  EXPECT_EQ(east.verified_commands(), commands);
  EXPECT_EQ(duel.host.join(west, duel.room).snapshot().version(), moved.snapshot().version());
}

TEST_F(Takeover, ComesOfAWriterThatHangsWhileTheHeartBeats) {
  Duel duel(west);
  query(
      "CREATE FUNCTION hang() RETURNS trigger LANGUAGE plpgsql AS "
      "'BEGIN PERFORM pg_sleep(600); RETURN new; END'; "
      "CREATE TRIGGER hang BEFORE INSERT ON chat FOR EACH ROW EXECUTE FUNCTION hang()");
  duel.west.post("say { key: 'one' text: 'Never said' }");
  west.process().await_log("since it cannot commit");
  EXPECT_EQ(duel.host.join(east, duel.room).command(end_phase), "");
  west.process().await_log("this is the node west");
  poll_until("its return", [&] { return west.is_ready(); });
  EXPECT_EQ(query("SELECT count(*) FROM chat"), "0");
}

TEST_F(Takeover, IsNotSetOffByAnOutageInWhichNothingIsAcknowledged) {
  Duel duel(west);
  const std::int64_t commands = west.verified_commands();
  database.halt();
  duel.west.post_command(end_phase);
  v1::ServerMessage told;
  while (!told.has_error()) {
    told = duel.west.next();
    EXPECT_FALSE(told.has_result() || told.has_diff()) << told.ShortDebugString();
  }
  EXPECT_EQ(told.error().code(), "storage_unavailable");
  for (const Node* node : {&west, &east}) {
    poll_until("it to be unready", [&] { return !node->is_ready(); });
    EXPECT_TRUE(http_get(node->port(), "/healthz").starts_with("HTTP/1.1 200"));
  }

  database.resume();
  poll_until("both to be ready", [&] { return west.is_ready() && east.is_ready(); });
  EXPECT_EQ(west.verified_commands(), commands);
  EXPECT_EQ(duel.host.join(east, duel.room).command(end_phase), "");
  EXPECT_EQ(query("SELECT id FROM node ORDER BY id"), "1;2");
}

}  // namespace
}  // namespace guandu::test

#include <sys/resource.h>

#include <csignal>

#include "steered_server.hpp"
#include "tests/faults/crowd/crowd.hpp"
#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

bool is_ready(const Server& server) {
  return http_get(server.port(), "/readyz").starts_with("HTTP/1.1 200");
}

void await_failed_commits(const Server& server, int more) {
  const auto failures = [&] {
    const std::string name = "\nguandu_commit_failures_total ";
    const std::string metrics = http_get(server.port(), "/metrics");
    return std::stoi(metrics.substr(metrics.find(name) + name.size()));
  };
  const int goal = failures() + more;
  poll_until("commits to fail", [&] { return failures() >= goal; });
}

void expect_no_outcome(Client& client, const std::string& code) {
  v1::ServerMessage message;
  while (!(message = client.next()).has_error())
    EXPECT_FALSE(message.has_result() || message.has_diff());
  EXPECT_EQ(message.error().code(), code);
}

// The kernel then refuses every write past that many bytes of a file.
void limit_files(Server& server, rlim_t bytes) {
  rlimit limit{};
  ASSERT_EQ(prlimit(server.process().pid(), RLIMIT_FSIZE, nullptr, &limit), 0);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  ASSERT_EQ(prlimit(server.process().pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
}

struct DiskFault {
  const char* name;
  const char* order;
};

class Outage : public testing::TestWithParam<DiskFault> {
 protected:
  SteeredServer server{Words{"--max-commands-per-second", "0"}};
};

INSTANTIATE_TEST_SUITE_P(
    Disk, Outage,
    testing::Values(DiskFault{"Full", "fill 0"}, DiskFault{"FailingWrites", "fail_writes"},
                    DiskFault{"FailingSyncs", "fail_syncs 0 0"},
                    DiskFault{"FailingSyncsOfDataThatArrived", "fail_syncs 0 3"}),
    [](const auto& fault) { return fault.param.name; });

TEST_P(Outage, UnderLoadAcknowledgesNothingFalselyAndPlayResumesWithTheDisk) {
  Crowd crowd(server, 3);
  const auto strike = [&] {
    crowd.play(20);
    server.tell_disk(GetParam().order);
    await_failed_commits(server, 5);
    poll_until("it to be unready", [&] { return !is_ready(server); });
  };
  strike();
  server.tell_disk("recover");
  crowd.await_return();
  EXPECT_TRUE(is_ready(server));

  // What a failed sync has left in the log may count after all, and the resends find out.
  strike();
  server.kill();
  crowd.await_cut_off();
  server.start();
  crowd.play(20);
  crowd.rest();
  server.kill();
  crowd.audit();
  EXPECT_THAT(crowd.complaints(), testing::IsEmpty());
  EXPECT_GT(crowd.company().resent, 0);
}

TEST_P(Outage, StopsTheClocks) {
  Guest host(server);
  const v1::RoomFound room = host.create_skirmish("bank { seconds: 600 }");
  Client west = host.join(server, room);
  ASSERT_EQ(west.command("table { seat_computer { seat: 4 } }"), "");
  ASSERT_EQ(west.command(end_phase), "");
  while (west.view().flow().stage() != v1::STAGE_FIGHTING) west.next();

  server.tell_disk(GetParam().order);
  west.post_command(end_phase);
  expect_no_outcome(west, "storage_unavailable");
  const auto time = [&] { return host.lobby.ask("ping {}").pong().service_time_ms(); };
  poll_until("the clock to stand still", [&] {
    const std::int64_t before = time();
    await_failed_commits(server, 2);
    return time() == before;
  });

  server.tell_disk("recover");
  const std::int64_t stopped_at = time();
  poll_until("the clock to run", [&] { return time() > stopped_at; });
  EXPECT_EQ(host.join(server, room).snapshot().DebugString(), west.snapshot().DebugString());
}

// It is in the log after the restart, unless a later attempt to commit has written over it.
TEST(FailedSync, WhoseDataArrivedActsOnceAfterARestart) {
  SteeredServer server;
  const Duel duel(server);
  Client before = duel.host.join(server, duel.room, "laptop");
  const std::string request =
      "command { sequence: 1 decision: " + std::to_string(before.view().flow().decision()) + " " +
      end_phase + " }";
  server.tell_disk("fail_syncs 0 3");
  before.post(request);
  expect_no_outcome(before, "storage_unavailable");
  server.kill();
  server.start();

  Client after = duel.host.join(server, duel.room, "laptop");
  EXPECT_EQ(after.ask(request).result().version(), before.snapshot().version() + 1);
  EXPECT_EQ(after.snapshot().version(), before.snapshot().version() + 1);
}

TEST(FullDisk, KeepsAnIdleServerUnreadyUntilItCanWriteAgain) {
  Desk desk;
  Guest guest(desk);
  limit_files(desk, 0);
  EXPECT_EQ(Client(desk).ask("hello {}").error().code(), "storage_unavailable");
  EXPECT_TRUE(guest.lobby.ask("list_games {}").has_games());
  EXPECT_FALSE(is_ready(desk)) << "a read has succeeded, but no write";
  EXPECT_NE(desk.call("POST", "backups").status, 200);

  limit_files(desk, RLIM_INFINITY);
  desk.process().await_log("takes commits again");
  EXPECT_TRUE(is_ready(desk));
  EXPECT_THAT(each(desk.get("audit")["entries"], "action"), testing::ElementsAre("outage ended"));
  EXPECT_EQ(desk.get("backups")["backups"], Json::array());
  EXPECT_EQ(desk.sql("SELECT count(*) FROM account"), 1);
}

TEST(FullDisk, ThatTheKernelReportsInMidWriteLosesNothing) {
  Desk desk;
  Crowd crowd(desk, 4);
  for (int outage = 0; outage < 2; ++outage) {
    crowd.play(20);
    const auto log = std::filesystem::file_size(desk.database().string() + "-wal");
    // Well below the size at which the log would start over.
    limit_files(desk, std::min<rlim_t>(log, 2 << 20) - 1 - crowd.below(4000));
    await_failed_commits(desk, 5);
    limit_files(desk, RLIM_INFINITY);
    crowd.await_return();
  }
  crowd.rest();
  crowd.audit();
  EXPECT_THAT(crowd.complaints(), testing::IsEmpty());
}

TEST(FullDisk, AtStartUpIsNamedAndLosesNothing) {
  SteeredServer server;
  Duel duel(server);
  duel.play_a_turn();
  server.stop();
  server.post("fill 0");
  server.launch();
  const Finished refused = server.process().finish();
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, testing::HasSubstr("disk is full"));
  server.start();
  EXPECT_EQ(duel.host.join(server, duel.room).snapshot().DebugString(),
            duel.west.snapshot().DebugString());
}

TEST(OutsideLock, UnderLoadLosesNothing) {
  Desk desk;
  Crowd crowd(desk, 5);
  OutsideTool reader(desk.database());
  reader.run("BEGIN; SELECT count(*) FROM journal");
  crowd.play(20);
  {
    OutsideTool writer(desk.database());
    writer.run("BEGIN IMMEDIATE");
    await_failed_commits(desk, 1);
  }
  crowd.play(20);
  crowd.rest();
  crowd.audit();
  EXPECT_THAT(crowd.complaints(), testing::IsEmpty());
}

TEST(HungDisk, DoesNotHoldUpSigtermAndItsCommitIsNeverAcknowledged) {
  SteeredServer server;
  Duel duel(server);
  duel.west.catch_up();
  server.tell_disk("hang");
  duel.west.post_command(end_phase);
  poll_until("a commit to hang", [&] { return server.process().has_printed("a commit hangs"); });
  server.process().signal(SIGTERM);
  expect_no_outcome(duel.west, "shutting_down");
  EXPECT_THAT(server.stop(), testing::HasSubstr("without waiting"));
  server.start();
  EXPECT_EQ(duel.host.join(server, duel.room).snapshot().DebugString(),
            duel.west.snapshot().DebugString());
}

}  // namespace
}  // namespace guandu::test

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <future>

#include "tests/process/desk/desk.hpp"

namespace guandu::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Settings, AWrongOneStopsTheServerByName) {
  const TempDir folder;
  const auto refusal = [](Words flags, const Words& environment = {}) {
    flags.insert(flags.begin(), {"serve", "--listen", "127.0.0.1:0"});
    const Finished refused = run_guandu(flags, environment);
    EXPECT_EQ(refused.code, 2) << refused.err;
    return refused.err;
  };
  const auto config = [&](const std::string& text) {
    write_file(folder.path() / "guandu.conf", text);
    return refusal({"--config", folder.path() / "guandu.conf"});
  };
  EXPECT_THAT(refusal({"--backup-every", "6"}), HasSubstr("--backup-every"));
  EXPECT_THAT(refusal({"--backup-keep", "0"}), HasSubstr("--backup-keep"));
  EXPECT_THAT(refusal({"--admin-token-file", "missing"}), HasSubstr("--admin-token-file"));
  EXPECT_THAT(refusal({}, {"GUANDU_LOG_FORMAT=xml"}), HasSubstr("GUANDU_LOG_FORMAT"));
  EXPECT_THAT(refusal({}, {"GUANDU_ADMIN_TOKN=hush"}),
              testing::AllOf(HasSubstr("GUANDU_ADMIN_TOKN"), HasSubstr("GUANDU_ADMIN_TOKEN?"),
                             testing::Not(HasSubstr("hush"))));
  EXPECT_THAT(refusal({}, {"GUANDU_PORT=9000"}), HasSubstr("GUANDU_PORT"));
  EXPECT_THAT(refusal({}, {"GUANDU_ADMIN_TOKEN=hush hush"}), testing::Not(HasSubstr("hush")));
  EXPECT_THAT(config("keep-battles-days = soon\n"), HasSubstr("keep-battles-days"));
  EXPECT_THAT(config("backup-evry = \"1d\"\n"), HasSubstr("backup-evry"));

  write_file(folder.path() / "token", admin_token + "\r\n");
  const Server server({"--admin-token-file", folder.path() / "token"},
                      {"GUANDU_ADMIN_TOKEN=", "GUANDU_PORT=tcp://192.0.2.1:80",
                       "GUANDU_PORT_80_TCP_PORT=80", "GUANDU_SERVICE_HOST=192.0.2.1"});
  EXPECT_EQ(run_guandu({"admin", "status", "--token", admin_token},
                       {"GUANDU_URL=http://127.0.0.1:" + std::to_string(server.port())})
                .code,
            0);
}

TEST(Metrics, FollowPlay) {
  const Desk desk;
  Duel duel(desk);
  const double commands = desk.metric("guandu_commands_total");
  const double commits = desk.metric("guandu_commit_seconds_count");
  EXPECT_EQ(duel.east.command("take_seat {}"), "already_seated");
  duel.play_a_turn();
  EXPECT_EQ(desk.metric("guandu_commands_total"), commands + 3);
  EXPECT_EQ(desk.metric("guandu_command_seconds_count"), commands + 3);
  EXPECT_GE(desk.metric("guandu_commit_seconds_count"), commits + 2);
  EXPECT_EQ(desk.metric("guandu_rejections_total{code=\"already_seated\"}"), 1);
  EXPECT_EQ(desk.metric("guandu_connections"), 4);
  EXPECT_EQ(desk.metric("guandu_rooms"), 1);
  EXPECT_EQ(desk.metric("guandu_ready"), 1);
  EXPECT_GT(desk.metric("guandu_wal_bytes"), 0);
  EXPECT_EQ(desk.metric("guandu_queue_depth{queue=\"admin\"}"), 0);

  const std::string manual = read_file(source_path("docs/operations.md"));
  std::istringstream lines(http_get(desk.port(), "/metrics"));
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("# TYPE ")) continue;
    EXPECT_NE(manual.find('`' + line.substr(7, line.rfind(' ') - 7)), std::string::npos) << line;
  }
  poll_until("a sample of the play", [&] {
    duel.east.command("take_seat {}");
    const Json sample = desk.get("load")["samples"].back();
    return sample["connections"] == 4 && sample["commands_per_second"] > 0;
  });
}

TEST(Health, ExitsByWhetherTheServerIsReady) {
  Server server;
  const Words listening{"GUANDU_LISTEN=0.0.0.0:" + std::to_string(server.port())};
  EXPECT_EQ(run_guandu({"health"}, listening).out, "ready\n");
  EXPECT_EQ(run_guandu({"health", "--url",
                        "http://127.0.0.1:" + std::to_string(server.port()) + "/elsewhere"})
                .code,
            1);
}

TEST(Sigterm, TurnsUnreadyTellsPlayersAndCutsAQueryShort) {
  Desk desk;
  Duel duel(desk);
  RawSocket query(desk.port());
  const std::string body =
      R"({"seconds": 60, "query": "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"})";
  query.send("POST /admin/api/sql HTTP/1.1\r\nAuthorization: Bearer " + admin_token +
             "\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
  desk.get("status");
  desk.process().signal(SIGTERM);
  EXPECT_EQ(duel.west.next_error().code(), "shutting_down");
  EXPECT_EQ(duel.west.close_code(), 1001);
  EXPECT_THAT(query.receive_until("}"), testing::Not(StartsWith("HTTP/1.1 200")));
  EXPECT_THAT(desk.stop(), testing::Not(HasSubstr("without waiting")));
}

// As root the server runs under an id that has no name. Anybody else is kept out by a mode alone.
class Volume : public testing::Test {
 protected:
  Volume() {
    fs::permissions(outer_.path(), fs::perms::others_exec | fs::perms::group_exec,
                    fs::perm_options::add);
    fs::create_directory(folder);
  }
  ~Volume() override { fs::permissions(folder, fs::perms::owner_all); }

  Child serve(const fs::path& database, Words flags = {}) const {
    flags.insert(flags.begin(), {"serve", "--listen", "127.0.0.1:0", "--db", database});
    return {flags,
            {"HOME=/nowhere"},
            outer_.path(),
            "/dev/null",
            geteuid() == 0 ? std::optional(user) : std::nullopt};
  }
  void hand_over(const fs::path& path) const { ASSERT_EQ(chown(path.c_str(), user, -1), 0); }
  void expect_refusal(Child child, const fs::path& path, const char* cure) const {
    const Finished refused = child.finish();
    EXPECT_EQ(refused.code, 1);
    EXPECT_THAT(refused.err,
                testing::AllOf(HasSubstr(path.string()), HasSubstr("UID " + std::to_string(user)),
                               HasSubstr(cure)));
  }

 private:
  TempDir outer_;

 public:
  const uid_t user = geteuid() == 0 ? 54321 : geteuid();
  const fs::path folder = outer_.path() / "volume";
};

TEST_F(Volume, AFreshOneWorksUnderAnyUserId) {
  hand_over(folder);
  Child child = serve(folder / "guandu.db", {"--backup-every", "1d"});
  EXPECT_THAT(child.first_line(), StartsWith("listening on"));
  child.await_log("backed up to");
  child.signal(SIGTERM);
  EXPECT_EQ(child.finish().code, 0);
}

TEST_F(Volume, OneThatCannotBeWrittenIsNamedWithTheUserAndTheCure) {
  expect_refusal(serve(folder / "absent" / "guandu.db"), folder / "absent", "make it");
  fs::permissions(folder, fs::perms{0555});
  expect_refusal(serve(folder / "guandu.db"), folder, "chown");
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(Volume, SoIsAFileThatAnotherUserLeftInIt) {
  hand_over(folder);
  for (const char* name : {"guandu.db-wal", "guandu.db"}) {
    write_file(folder / name, "");
    fs::permissions(folder / name, fs::perms{0444});
    expect_refusal(serve(folder / "guandu.db"), folder / name, "chown");
    fs::remove(folder / name);
  }
  fs::create_directory(folder / "backups");
  fs::permissions(folder / "backups", fs::perms{0555});
  expect_refusal(serve(folder / "guandu.db", {"--backup-every", "1d"}), folder / "backups",
                 "chown");
}

TEST(WriteAheadLog, WarnsWhileAReaderHoldsItAndShrinksAfterwards) {
  constexpr double limit = 4 * 1024 * 1024;
  Desk desk({"--max-wal-mib", "4"});
  Host host(desk, Host::conquest);
  const auto grow = [&] {
    while (desk.metric("guandu_wal_bytes") < limit) {
      desk.ok("POST", host.path("/checkpoints"));
      host.play_a_month();
    }
  };
  {
    OutsideTool reader(desk.database());
    reader.run("BEGIN; SELECT count(*) FROM save");
    grow();
    desk.process().await_log("for as long as a reader");
    host.play_a_month();
  }
  desk.process().await_log("has been emptied");
  EXPECT_LT(desk.metric("guandu_wal_bytes"), limit);
  desk.verified_commands();
}

TEST(WriteAheadLog, ShrinksAfterAdminQueriesHaveOverlappedSustainedPlay) {
  const Desk desk({"--max-wal-mib", "1"});
  std::atomic<bool> playing = true;
  const auto keep_reading = [&] {
    int answers = 0;
    for (; playing; ++answers)
      desk.ok(
          "POST", "sql",
          {{"seconds", 60},
           {"query",
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 200000) SELECT "
            "count(*) FROM n, service_clock"}});
    return answers;
  };
  auto one = std::async(std::launch::async, keep_reading);
  auto other = std::async(std::launch::async, keep_reading);
  const Finished load =
      run_guandu({"load", "--url", desk.url(), "--rooms", "4", "--seconds", "3", "--json"});
  playing = false;
  EXPECT_GT(one.get() + other.get(), 0);
  ASSERT_EQ(load.code, 0) << load.err;
  EXPECT_EQ(Json::parse(load.out)["errors"], 0);
  poll_until("the log to shrink", [&] { return desk.metric("guandu_wal_bytes") < 1024 * 1024; });
  EXPECT_GE(desk.verified_commands(), Json::parse(load.out)["commands"]);
}

TEST(OutsideLock, ForWritingMeansNoAcknowledgementUntilItIsGone) {
  const Desk desk;
  Duel duel(desk);
  duel.west.catch_up();
  const std::string before = duel.west.snapshot().DebugString();
  const std::int64_t commands = desk.verified_commands();
  const Words health{"health", "--url", desk.http_url()};
  {
    OutsideTool writer(desk.database());
    writer.run("BEGIN IMMEDIATE");
    duel.west.post_command(end_phase);
    v1::ServerMessage message;
    while (!(message = duel.west.next()).has_error())
      EXPECT_FALSE(message.has_result() || message.has_diff());
    EXPECT_EQ(message.error().code(), "storage_unavailable");
    EXPECT_THAT(run_guandu(health).err, HasSubstr("503"));
    EXPECT_THAT(http_get(desk.port(), "/healthz"), StartsWith("HTTP/1.1 200"));
    EXPECT_EQ(desk.call("PUT", "announcement", {{"text", "Never"}}).status, 503);
    EXPECT_EQ(desk.sql("SELECT count(*) FROM battle"), 1);
    EXPECT_GE(desk.metric("guandu_commit_failures_total"), 1);
  }
  Client back = duel.host.join(desk, duel.room);
  EXPECT_EQ(back.snapshot().DebugString(), before);
  EXPECT_EQ(back.command(end_phase), "");
  EXPECT_EQ(desk.verified_commands(), commands + 1);
  EXPECT_EQ(run_guandu(health).code, 0);
  EXPECT_EQ(desk.get("status")["announcement"], "");
}

}  // namespace
}  // namespace guandu::test

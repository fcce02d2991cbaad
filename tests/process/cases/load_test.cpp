#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <csignal>

#include "tests/process/harness/patience.hpp"
#include "tests/process/harness/server.hpp"

namespace guandu::test {
namespace {

// Long enough never to end by itself; each test ends it once the server has done enough.
class Load : public testing::Test {
 protected:
  Child start_load(const Server& server) const {
    return Child({"load", "--url", server.url(), "--rooms", "2", "--seconds", "600", "--json"}, {},
                 folder_.path());
  }

  static void await_stored(const Server& server, const std::string& what, int count) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (std::chrono::steady_clock::now() < deadline) {
      const auto verify = run_guandu({"admin", "verify", "--db", server.database(), "--json"});
      ASSERT_EQ(verify.code, 0) << verify.out << verify.err;
      if (nlohmann::json::parse(verify.out).at(what) >= count) return;
    }
    FAIL() << "the server never stored " << count << " " << what;
  }

 private:
  TempDir folder_;
};

TEST_F(Load, BotsPlayOnInNewBattlesWithoutErrors) {
  Server server({"--max-commands-per-second", "0"});
  Child load = start_load(server);
  await_stored(server, "battles", 3);
  load.signal(SIGINT);
  const Finished finished = load.finish();
  ASSERT_EQ(finished.code, 0) << finished.err;
  EXPECT_EQ(finished.err, "");

  const auto figures = nlohmann::json::parse(finished.out);
  EXPECT_EQ(figures.at("errors"), 0);
  EXPECT_GT(figures.at("commands"), 50);
  EXPECT_GT(figures.at("commands_per_second"), 0);
  EXPECT_GT(figures.at("p50_ms"), 0);
  EXPECT_GE(figures.at("p99_ms"), figures.at("p50_ms"));
  EXPECT_GE(server.verified_commands(), figures.at("commands"));
}

TEST_F(Load, LeavesJournalsThatReplayVerifyRunsAgain) {
  Server server;
  Child load = start_load(server);
  await_stored(server, "commands", 40);
  server.kill();
  load.finish();

  const Finished all = run_guandu({"replay", "verify", "--db", server.database(), "--json"});
  EXPECT_EQ(all.code, 0) << all.out << all.err;
  const auto report = nlohmann::json::parse(all.out);
  EXPECT_EQ(report.at("commands"), server.verified_commands());
  EXPECT_EQ(report.at("divergences"), nlohmann::json::array());
  const Finished unknown = run_guandu({"replay", "verify", "--db", server.database(), "typo"});
  EXPECT_EQ(unknown.code, 1);
  EXPECT_THAT(unknown.out, testing::StartsWith("battle typo: there is no such battle\n"));
}

TEST_F(Load, WhenTheServerGoesAwayItPrintsTheFiguresSoFarAndFails) {
  Server server;
  Child load = start_load(server);
  await_stored(server, "commands", 40);
  server.kill();
  const Finished finished = load.finish();
  EXPECT_EQ(finished.code, 1);
  EXPECT_THAT(finished.err, testing::HasSubstr(server.url()));

  const auto figures = nlohmann::json::parse(finished.out);
  EXPECT_GT(figures.at("commands"), 0);
  EXPECT_GE(server.verified_commands(), figures.at("commands"));
}

TEST_F(Load, ARateLimitIsMentionedOnceAndIsNoError) {
  Server server({"--max-commands-per-second", "5"});
  Child load = start_load(server);
  load.await_log("--max-commands-per-second");
  await_stored(server, "commands", 40);
  load.signal(SIGINT);
  const Finished finished = load.finish();
  EXPECT_EQ(finished.code, 0);
  EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
  EXPECT_EQ(nlohmann::json::parse(finished.out).at("errors"), 0);
}

TEST_F(Load, ItEndsByItselfAfterTheSecondsGiven) {
  const Server server;
  const Finished finished =
      run_guandu({"load", "--url", server.url(), "--rooms", "1", "--seconds", "1"});
  EXPECT_THAT(finished.out, testing::ContainsRegex("^[0-9]+ commands in .*errors: 0"));
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>
#include <sqlite3.h>

#include <csignal>

#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

Finished serve_on(const std::filesystem::path& database) {
  return run_guandu(on_small_pack({"serve", "--listen", "127.0.0.1:0", "--db", database}));
}

std::string skirmish_title(const Server& server) {
  return Guest(server).welcome.catalog().skirmishes(0).title();
}

TEST(Serve, WithoutDataItServesTheShippedPack) {
  const Server server{Server::BuiltInPack()};
  const Server told({"--data", source_path("data")});
  const v1::Catalog catalog = Guest(server).welcome.catalog();
  EXPECT_GT(catalog.campaigns_size(), 0);
  EXPECT_EQ(catalog.DebugString(), Guest(told).welcome.catalog().DebugString());
}

TEST(Serve, SigtermEndsItWithSuccessAndLosesNothing) {
  Server server;
  Duel duel(server);
  duel.play_a_turn();
  server.stop();
  server.start();
  EXPECT_EQ(duel.host.join(server, duel.room).snapshot().DebugString(),
            duel.west.snapshot().DebugString());
}

TEST(Serve, ADatabaseThatAnotherServerHoldsIsRefusedUntouched) {
  Server first;
  Duel duel(first);
  // Frozen, so that any change to the files is the second server's.
  first.process().signal(SIGSTOP);
  const std::string wal = first.database().string() + "-wal";
  const std::string before = read_file(first.database()) + read_file(wal);

  const Finished second = serve_on(first.database());
  EXPECT_EQ(second.code, 1);
  EXPECT_EQ(second.out, "");
  EXPECT_THAT(second.err, HasSubstr(first.database().string()));
  EXPECT_TRUE(read_file(first.database()) + read_file(wal) == before);

  first.process().signal(SIGCONT);
  duel.play_a_turn();
}

TEST(Serve, ADatabaseFromANewerVersionIsRefusedUntouched) {
  Server server;
  server.stop();
  sqlite3* database = nullptr;
  ASSERT_EQ(sqlite3_open(server.database().c_str(), &database), SQLITE_OK);
  EXPECT_EQ(sqlite3_exec(database, "PRAGMA user_version = 9999", nullptr, nullptr, nullptr),
            SQLITE_OK);
  sqlite3_close(database);
  const std::string before = read_file(server.database());

  const Finished refused = serve_on(server.database());
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, HasSubstr("newer"));
  EXPECT_TRUE(read_file(server.database()) == before);
}

TEST(Serve, AFileThatIsNoDatabaseIsRefusedUntouched) {
  const TempDir folder;
  const auto file = folder.path() / "letter.txt";
  const std::string letter(2000, 'a');
  write_file(file, letter);

  const Finished refused = serve_on(file);
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, HasSubstr("letter.txt"));
  EXPECT_EQ(read_file(file), letter);
}

TEST(Serve, APortInUseIsNamed) {
  const Server first;
  const std::string address = "127.0.0.1:" + std::to_string(first.port());
  const Finished second = run_guandu(on_small_pack({"serve", "--listen", address}));
  EXPECT_EQ(second.code, 1);
  EXPECT_THAT(second.err, HasSubstr(address));
}

TEST(Serve, SighupReloadsContentButNeverABrokenPack) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  const auto scenario = pack / "scenarios/guandu_plain.json";
  Server server({"--data", pack});
  Duel duel(server);

  const std::string old_title = skirmish_title(server);
  replace_in_file(scenario, old_title, "Renamed");
  server.process().signal(SIGHUP);
  server.process().await_log("content reloaded");
  EXPECT_EQ(skirmish_title(server), "Renamed");

  replace_in_file(scenario, "Renamed", "Never shown");
  replace_in_file(scenario, "\"map\"", "\"mapp\"");
  server.process().signal(SIGHUP);
  server.process().await_log("content not reloaded");
  EXPECT_EQ(skirmish_title(server), "Renamed");

  duel.play_a_turn();
  EXPECT_EQ(duel.host.join(server, duel.room).view().info().name(), old_title);
}

TEST(Serve, ABrokenPackStopsItFromStarting) {
  const TempDir folder;
  const auto pack = copy_small_pack(folder);
  replace_in_file(pack / "scenarios/guandu_plain.json", "\"map\"", "\"mapp\"");
  const Finished refused = run_guandu({"serve", "--listen", "127.0.0.1:0", "--data", pack});
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, HasSubstr("guandu_plain.json"));
}

TEST(Serve, AFlagBeatsTheEnvironmentWhichBeatsTheConfigFile) {
  const TempDir folder;
  const auto config = folder.path() / "guandu.toml";
  write_file(config, "base-path = \"/file\"\n");
  const auto base_path_with = [](const Words& flags, const Words& environment) -> std::string {
    const Server server(flags, environment);
    for (const std::string& path : Words{"/flag", "/variable", "/file"}) {
      if (WebSocket(server.port(), path + "/ws").status() == 101) return path;
    }
    return "none of them";
  };
  const Words variable{"GUANDU_BASE_PATH=/variable"};
  EXPECT_EQ(base_path_with({"--config", config}, {}), "/file");
  EXPECT_EQ(base_path_with({"--config", config}, variable), "/variable");
  EXPECT_EQ(base_path_with({"--config", config, "--base-path", "/flag"}, variable), "/flag");
}

TEST(Serve, AMisspeltKeyInTheConfigFileIsNamed) {
  const TempDir folder;
  const auto config = folder.path() / "guandu.toml";
  write_file(config, "base-pth = \"/file\"\n");
  const Finished refused = run_guandu({"serve", "--listen", "127.0.0.1:0", "--config", config});
  EXPECT_THAT(refused.code, testing::AnyOf(1, 2));
  EXPECT_THAT(refused.err, HasSubstr("base-pth"));
}

}  // namespace
}  // namespace guandu::test

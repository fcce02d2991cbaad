#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <sstream>

#include "tests/process/harness/client.hpp"

namespace guandu::test {
namespace {

using testing::HasSubstr;

// The first group of each line that matches, with its second.
std::multimap<std::string, std::string> rows_in(const std::string& text, const char* pattern) {
  const std::regex row(pattern);
  std::multimap<std::string, std::string> rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (std::smatch match; std::regex_search(line, match, row)) rows.emplace(match[1], match[2]);
  }
  return rows;
}

std::string serve_help() { return run_guandu({"serve", "--help"}).out; }

TEST(Limits, TheManualListsEveryFlagOnceAndEveryLimitWithItsDefault) {
  const std::string help = serve_help();
  const std::string manual = read_file(source_path("docs/operations.md"));
  EXPECT_EQ(rows_in(manual, R"(^\| `(--[a-z-]+)())"), rows_in(help, R"(^  (--[a-z-]+)())"));

  const auto limits = rows_in(help.substr(help.find("Limits:")), R"(^  (--[a-z-]+) .*\]=(\d+))");
  EXPECT_THAT(limits, testing::Contains(testing::Pair("--max-message-bytes", "65536")));
  EXPECT_EQ(rows_in(manual.substr(manual.find("## Limits")), R"(^\| `(--[a-z-]+) N` \| (\d+) \|)"),
            limits);
}

TEST(Limits, AValueOutOfRangeIsRefusedByName) {
  const auto ranges = rows_in(serve_help(), R"(^  (--[a-z-]+) INT in \[(\d+ - \d+))");
  ASSERT_GE(ranges.size(), 15);
  for (const auto& [flag, range] : ranges) {
    const int least = std::stoi(range);
    const int most = std::stoi(range.substr(range.rfind(' ') + 1));
    for (const std::string& value :
         Words{std::to_string(least - 1), std::to_string(most + 1), "2.5"}) {
      const Finished refused = run_guandu({"serve", "--listen", "127.0.0.1:0", flag, value});
      EXPECT_EQ(refused.code, 2) << flag << ' ' << value;
      EXPECT_THAT(refused.err, HasSubstr(flag));
      EXPECT_THAT(refused.err, HasSubstr("to " + std::to_string(most)));
    }
  }
}

TEST(Limits, AWrongSettingIsNamedWithItsSource) {
  const Words serve{"serve", "--listen", "127.0.0.1:0"};
  const Finished days = run_guandu(serve, {"GUANDU_TOKEN_DAYS=0"});
  EXPECT_EQ(days.code, 2);
  EXPECT_THAT(days.err, HasSubstr("GUANDU_TOKEN_DAYS"));
  const Finished range = run_guandu(serve, {"GUANDU_TRUSTED_PROXY=::1,10.0.0.0/33"});
  EXPECT_EQ(range.code, 2);
  EXPECT_THAT(range.err, HasSubstr("`10.0.0.0/33`"));
}

TEST(Limits, TheyComeFromTheEnvironmentAndTheConfigFileToo) {
  const TempDir folder;
  const auto config = folder.path() / "guandu.toml";
  write_file(config, "trusted-proxy = [\"::1\", \"127.0.0.2/31\"]\nmax-rooms-per-account = 1\n");
  const Server server({"--config", config}, {"GUANDU_MAX_CONNECTIONS_PER_ADDRESS=1"});
  Guest guest(server);
  Client second(server);
  EXPECT_EQ(second.next_error().code(), "too_many_connections");
  guest.create_skirmish();
  EXPECT_EQ(guest.lobby.ask("create_skirmish { request_key: 'two' scenario_id: 'guandu_plain' }")
                .error()
                .code(),
            "too_many_rooms");
}

TEST(Limits, AFloodOfChatIsRefused) {
  const Server server({"--max-chat-lines-per-minute", "1"});
  Duel duel(server);
  EXPECT_TRUE(duel.west.ask("say { key: 'a' text: 'Yield' }").has_done());
  EXPECT_EQ(duel.west.ask("say { key: 'b' text: 'Yield!' }").error().code(), "chat_flood");
}

TEST(Limits, ASlowReaderIsDroppedWhileTheRoomGoesOnAndResyncsOnReturning) {
  const Server server({"--max-queued-bytes", "65536", "--max-commands-per-second", "0",
                       "--heartbeat-seconds", "3600"});
  Duel duel(server);
  duel.east.socket().fix_receive_buffer();
  const std::string question =
      "options { unit_id: " + std::to_string(idle_unit(duel.east.view())) + " }";
  const std::size_t answer_bytes = duel.east.ask(question).ByteSizeLong();
  duel.west.catch_up();
  ASSERT_EQ(duel.west.presence().account_ids_size(), 2);

  // From here on the east reads nothing. Half of the default limit is enough to fill every buffer.
  for (std::size_t unread = 0; duel.west.presence().account_ids_size() == 2;
       unread += answer_bytes) {
    ASSERT_LT(unread, 8 * 1024 * 1024);
    duel.east.post(question);
    duel.west.catch_up();
  }
  EXPECT_THAT(duel.west.presence().account_ids(),
              testing::ElementsAre(duel.host.welcome.account().id()));
  EXPECT_EQ(duel.west.command(end_phase), "");
  EXPECT_EQ(duel.east.close_code(), 0);

  Client back = duel.guest.join(server, duel.room);
  EXPECT_GT(back.snapshot().version(), duel.east.snapshot().version());
  EXPECT_EQ(back.command(end_phase), "");
  duel.west.catch_up();
  EXPECT_EQ(duel.west.view().flow().turn(), 2);
  EXPECT_EQ(back.view().flow().turn(), 2);
}

}  // namespace
}  // namespace guandu::test

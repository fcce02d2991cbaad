#include <CLI/CLI.hpp>
#include <gtest/gtest.h>

#include "server/cli/serve_flags.hpp"

namespace guandu::test {
namespace {

cli::ServeOptions options_from(const std::string& line) {
  CLI::App command;
  cli::ServeOptions options;
  cli::add_serve_flags(command, options);
  command.parse(line);
  return options;
}

TEST(LimitFlags, EachSetsItsOwnLimitInItsOwnUnit) {
  using std::chrono::seconds;
  const cli::ServeOptions options = options_from(
      "--max-connections-per-address 1 --max-http-connections-per-address 2 --request-seconds 3 "
      "--heartbeat-seconds 4 --max-message-bytes 5000 --max-queued-bytes 600000 "
      "--max-commands-per-second 7 --sign-in-seconds 8 --room-idle-seconds 9 "
      "--max-rooms-per-account 010 --max-chat-lines-per-minute 11 "
      "--max-sign-in-failures-per-hour 12 --max-guests-per-hour 13 --token-days 14 "
      "--password-memory-mib 15");
  EXPECT_EQ(options.network.sockets_per_address, 1);
  EXPECT_EQ(options.network.http_connections_per_address, 2);
  EXPECT_EQ(options.network.time_for_a_request, seconds(3));
  EXPECT_EQ(options.network.heartbeat, seconds(4));
  EXPECT_EQ(options.network.max_message_bytes, 5000);
  EXPECT_EQ(options.network.max_queued_bytes, 600'000);
  // A field that is added to Limits stops this from compiling until it has a flag too.
  const auto& [commands, sign_in, idle, rooms, chat, failures, guests, days, memory] =
      options.limits;
  EXPECT_EQ(commands, 7);
  EXPECT_EQ(sign_in, seconds(8));
  EXPECT_EQ(idle, seconds(9));
  EXPECT_EQ(rooms, 10);
  EXPECT_EQ(chat, 11);
  EXPECT_EQ(failures, 12);
  EXPECT_EQ(guests, 13);
  EXPECT_EQ(days, 14);
  EXPECT_EQ(memory, 15 * 1024 * 1024);
}

TEST(LimitFlags, TrustedProxiesAddUp) {
  const auto options = options_from("--trusted-proxy ::1,10.0.0.0/8 --trusted-proxy 192.0.2.1");
  EXPECT_EQ(options.network.trusted_proxies.size(), 3);
}

}  // namespace
}  // namespace guandu::test

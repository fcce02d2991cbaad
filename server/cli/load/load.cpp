#include "server/cli/load/load.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <deque>
#include <optional>
#include <utility>

#include "server/cli/load/table.hpp"
#include "server/cli/load/tally.hpp"

namespace guandu::cli {
namespace {

// What a server says must not steer the terminal.
std::string without_controls(std::string text) {
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < 32 || byte == 127; }, '?');
  return text;
}

void print_load_figures(const LoadTally& tally, double seconds, const LoadOptions& options) {
  const double rate = std::round(static_cast<double>(tally.commands()) / seconds * 10) / 10;
  if (options.json) {
    const nlohmann::ordered_json figures{
        {"commands", tally.commands()},      {"errors", tally.errors()},
        {"commands_per_second", rate},       {"p50_ms", tally.percentile_ms(50)},
        {"p99_ms", tally.percentile_ms(99)}, {"rooms", options.rooms},
        {"battles", tally.battles()},        {"seconds", std::round(seconds * 1000) / 1000}};
    fmt::print("{}\n", figures.dump());
  } else {
    fmt::print("{} commands in {:.1f} s: {} a second\n", tally.commands(), seconds, rate);
    fmt::print("latency: p50 {} ms, p99 {} ms\n", tally.percentile_ms(50), tally.percentile_ms(99));
    fmt::print("rooms: {}, battles begun: {}, errors: {}\n", options.rooms, tally.battles(),
               tally.errors());
  }
  for (const auto& [code, count] : tally.errors_by_code()) {
    fmt::print(stderr, "refused with {}: {}\n", without_controls(code), count);
  }
}

}  // namespace

int run_load(const LoadOptions& options) {
  boost::asio::io_context io(1);
  std::optional<v1::Error> failure;
  const auto stop = [&](const v1::Error& error) {
    failure = error;
    io.stop();
  };
  bool throttled = false;
  const auto note_throttling = [&] {
    if (std::exchange(throttled, true)) return;
    fmt::print(stderr,
               "note: the server's --max-commands-per-second limits these figures; "
               "serve with 0 to lift it\n");
  };
  const sdk::Connection connection{.url = options.url,
                                   .on_interrupted = stop,
                                   .on_throttled = note_throttling,
                                   .on_failed = stop};

  LoadTally tally;
  std::deque<LoadTable> tables;
  for (int room = 0; room < options.rooms; ++room) tables.emplace_back(io, connection, tally);
  boost::asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&](boost::system::error_code, int) { io.stop(); });

  const auto began = std::chrono::steady_clock::now();
  io.run_for(std::chrono::seconds(options.seconds));
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;

  if (failure && failure->code() == "bad_url") {
    fmt::print(stderr, "error: --url: {}\n", failure->message());
    return 2;
  }
  print_load_figures(tally, elapsed.count(), options);
  if (failure) {
    fmt::print(stderr, "error: {}: {}\n", options.url, without_controls(failure->message()));
    return 1;
  }
  if (tally.commands() == 0) {
    fmt::print(stderr, "error: {} acknowledged no command in that time\n", options.url);
    return 1;
  }
  return 0;
}

}  // namespace guandu::cli

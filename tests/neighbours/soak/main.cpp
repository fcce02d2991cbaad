// Keeps a server busy with visitors, and fails unless what it holds levels off.
#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <thread>

#include "churn.hpp"
#include "tests/neighbours/street/levelling.hpp"
#include "tests/neighbours/street/vitals.hpp"

namespace guandu::test {
namespace {

using SoakClock = std::chrono::steady_clock;

constexpr int visits_per_second = 8;

struct Gauge {
  std::string name;
  std::function<double()> read;
  // By how much the last third's peak may pass the middle third's.
  double slack;
  std::vector<double> samples;
};

std::vector<Gauge> gauges_of(Desk& server) {
  return {{"resident MiB", [&] { return resident_mib(server); }, 2},
          {"descriptors", [&] { return server.process().open_descriptors(); }, 6},
          {"WAL MiB", [&] { return server.metric("guandu_wal_bytes") / 1024 / 1024; }, 2},
          {"loaded rooms", [&] { return server.metric("guandu_rooms"); }, 20}};
}

bool has_failed() { return testing::UnitTest::GetInstance()->Failed(); }

bool report(const std::vector<Gauge>& gauges) {
  bool all_level = true;
  fmt::print("\n{:<14}{:>14}{:>14}{:>8}\n", "peak", "middle third", "last third", "slack");
  for (const Gauge& gauge : gauges) {
    const Levelling peaks(gauge.samples);
    const bool level = peaks.is_level(gauge.slack);
    fmt::print("{:<14}{:>14.1f}{:>14.1f}{:>8}  {}\n", gauge.name, peaks.middle, peaks.last,
               gauge.slack, level ? "level" : "GROWING");
    all_level = all_level && level;
  }
  return all_level;
}

int soak(int minutes, int room_idle_seconds) {
  Desk server({"--room-idle-seconds", std::to_string(room_idle_seconds), "--threads", "2"});
  Churn churn(server);
  while (churn.visits() < Churn::kinds_of_visit()) churn.next_visit();

  std::vector<Gauge> gauges = gauges_of(server);
  for (int second = 1; second <= minutes * 60 && !has_failed(); ++second) {
    // Time lost to a busy machine is not made up, since a burst would look like growth.
    const auto began = SoakClock::now();
    for (int visit = 0; visit < visits_per_second; ++visit) churn.next_visit();
    std::this_thread::sleep_until(began + std::chrono::seconds(1));
    for (Gauge& gauge : gauges) gauge.samples.push_back(gauge.read());
    if (second % 60 != 0) continue;
    fmt::print("minute {:>2}:", second / 60);
    for (const Gauge& gauge : gauges) fmt::print("  {:.1f} {}", gauge.samples.back(), gauge.name);
    fmt::print("\n");
    std::fflush(stdout);
  }
  if (has_failed()) return 1;

  const bool level = minutes == 0 || report(gauges);
  fmt::print("{} visits made {} rooms and {} accounts, in {:.1f} s of the server's CPU\n",
             churn.visits(), server.sql("SELECT count(*) FROM room").dump(),
             server.sql("SELECT count(*) FROM account").dump(),
             std::chrono::duration<double>(cpu_time_of(server)).count());
  EXPECT_THAT(server.stop(), testing::Not(testing::HasSubstr("error")));
  fmt::print("{} stored commands verified\n", server.verified_commands());
  return level && !has_failed() ? 0 : 1;
}

}  // namespace
}  // namespace guandu::test

int main(int argc, char** argv) {
  int minutes = 20;
  int room_idle_seconds = 5;
  CLI::App app("Churns rooms and accounts; memory, descriptors, WAL and rooms have to level off");
  app.add_option("--minutes", minutes, "With 0, one visit of each kind and no verdict")
      ->check(CLI::Range(0, 1440))
      ->capture_default_str();
  app.add_option("--room-idle-seconds", room_idle_seconds,
                 "The server's. More than the soak lasts is a leak, and has to fail")
      ->capture_default_str();
  CLI11_PARSE(app, argc, argv);
  try {
    return guandu::test::soak(minutes, room_idle_seconds);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}

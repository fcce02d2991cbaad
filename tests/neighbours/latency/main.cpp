// Measures what each kind of bad neighbour does to well-behaved players' latency.
#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <sched.h>

#include <deque>
#include <random>
#include <thread>

#include "server/net/descriptors.hpp"
#include "server/net/listener.hpp"
#include "tests/neighbours/street/kinds.hpp"
#include "tests/neighbours/street/players.hpp"
#include "tests/neighbours/street/vitals.hpp"

namespace guandu::test {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr double most_slowdown = 2;
constexpr double most_resident_mib = 256;
constexpr int tables = 16;
constexpr Clock::duration slice = 500ms;

std::vector<int> usable_cores() {
  cpu_set_t set;
  sched_getaffinity(0, sizeof set, &set);
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &set)) cores.push_back(core);
  }
  return cores;
}

// Threads and processes that it starts from now on stay there too.
void move_to_core(int core) {
  cpu_set_t set;
  CPU_ZERO(&set);
  CPU_SET(core, &set);
  sched_setaffinity(0, sizeof set, &set);
}

double percentile(std::vector<double> values, std::size_t rank) {
  std::ranges::sort(values);
  return values.at(values.size() * rank / 100);
}

struct Sample {
  // Of the median slice, so that one hiccup of the disk decides nothing.
  double milliseconds_at(std::size_t rank) const {
    std::vector<double> by_slice;
    by_slice.reserve(slices.size());
    for (const auto& latencies : slices) by_slice.push_back(percentile(latencies, rank));
    return percentile(by_slice, 50);
  }

  std::vector<std::vector<double>> slices;
  Clock::duration time{};
  Clock::duration server_cpu{};
};

class Measurement {
 public:
  explicit Measurement(Street& street) : street_(street) {
    for (int table = 0; table < tables; ++table) {
      players_.emplace_back(street.new_resident(), street.new_resident());
    }
  }

  // One command at a time, 2 to 5 ms after the last answer.
  void play(Clock::duration time, Sample& sample) {
    const auto cpu = cpu_time_of(street_.server());
    const auto began = Clock::now();
    std::vector<double>& latencies = sample.slices.emplace_back();
    while (Clock::now() < began + time) {
      const std::chrono::microseconds pause(2000 + random_() % 3000);
      std::this_thread::sleep_for(pause);
      const auto sent = Clock::now();
      players_[played_++ % players_.size()].play();
      // A stall would have met every command that was due during it, not just this one.
      for (auto waited = Clock::now() - sent; waited > 0ms; waited -= pause + 2ms) {
        latencies.push_back(std::chrono::duration<double, std::milli>(waited).count());
      }
    }
    sample.time += Clock::now() - began;
    sample.server_cpu += cpu_time_of(street_.server()) - cpu;
  }

  void idle_until(Clock::time_point time) {
    Sample unused;
    play(time - Clock::now(), unused);
  }

  // Prints a row, and says whether it is within bounds.
  bool compare(const Kind& kind, int rounds) {
    const Mischief mischief = kind.prepare(street_);
    const int sockets = sockets_of(street_.server());
    take_peak_resident_mib(street_.server());
    Sample alone;
    Sample beside;
    for (int round = 0; round < rounds; ++round) {
      await_quiet(sockets);
      play(slice, alone);
      Neighbour neighbour(street_.server(), mischief);
      play(slice, beside);
      neighbour.leave();
    }
    await_quiet(sockets);
    const double p50 = beside.milliseconds_at(50) / alone.milliseconds_at(50);
    const double p99 = beside.milliseconds_at(99) / alone.milliseconds_at(99);
    const double peak = take_peak_resident_mib(street_.server());
    const bool within = std::max(p50, p99) <= most_slowdown && peak <= most_resident_mib;
    fmt::print("{:<24}{:>7.2f}{:>7.2f}{:>7.2f}{:>7.2f}{:>7.2f}{:>7.2f}{:>6}%{:>6}%{:>9.0f}{}\n",
               kind.name, alone.milliseconds_at(50), beside.milliseconds_at(50), p50,
               alone.milliseconds_at(99), beside.milliseconds_at(99), p99,
               100 * alone.server_cpu / alone.time, 100 * beside.server_cpu / beside.time, peak,
               within ? "" : "  FAILED");
    std::fflush(stdout);
    return within;
  }

  // Slices are too short to fill anything. So many addresses may also slow the players.
  bool hoard() {
    const Mischief mischief = hoarders(street_);
    Neighbour neighbour(street_.server(), mischief);
    idle_until(Clock::now() + 10s);
    neighbour.leave();
    const double peak = take_peak_resident_mib(street_.server());
    const bool within = peak <= most_resident_mib;
    fmt::print("{:<80}{:>9.0f}{}\n", "hoarders (memory only)", peak, within ? "" : "  FAILED");
    return within;
  }

 private:
  // What a neighbour leaves behind must not slow the slice that it is compared with.
  void await_quiet(int sockets) {
    Server& server = street_.server();
    for (const auto given_up = Clock::now() + 20s; Clock::now() < given_up;) {
      const auto cpu = cpu_time_of(server);
      std::this_thread::sleep_for(30ms);
      if (cpu_time_of(server) - cpu < 300us && sockets_of(server) <= sockets) return;
    }
    throw std::runtime_error("the server does not come to rest after a neighbour has left");
  }

  Street& street_;
  std::deque<Players> players_;
  std::size_t played_ = 0;
  std::mt19937 random_{1};
};

int measure(const Words& only, int rounds, const Words& server_flags) {
  net::raise_descriptor_limit();
  const std::vector<int> cores = usable_cores();
  move_to_core(cores.front());
  Street street(100, server_flags);
  move_to_core(cores.back());
  const auto started = Clock::now();
  Measurement measurement(street);

  fmt::print("{:<24}{:>21}{:>21}{:>14}{:>9}\n", "", "p50, ms", "p99, ms", "server's CPU", "peak");
  fmt::print("{0:<24}{1:>7}{2:>7}{3:>7}{1:>7}{2:>7}{3:>7}{1:>7}{2:>7}{4:>9}\n", "neighbour",
             "alone", "beside", "ratio", "MiB");
  const auto is_wanted = [&](const std::string& name) {
    return only.empty() || std::ranges::count(only, name) > 0;
  };
  measurement.idle_until(started + net::Settings().unpaced_start + 200ms);
  bool within = true;
  for (const Kind& kind : kinds_of_neighbour()) {
    if (is_wanted(kind.name)) within = measurement.compare(kind, rounds) && within;
  }
  if (is_wanted("hoarders")) within = measurement.hoard() && within;
  street.server().stop();
  fmt::print("bounds: a ratio of {}, and {} MiB\n", most_slowdown, most_resident_mib);
  return within && !testing::UnitTest::GetInstance()->Failed() ? 0 : 1;
}

}  // namespace
}  // namespace guandu::test

int main(int argc, char** argv) {
  guandu::test::Words names{"hoarders"};
  for (const auto& kind : guandu::test::kinds_of_neighbour()) names.push_back(kind.name);
  guandu::test::Words only;
  guandu::test::Words server_flags;
  int rounds = 5;
  CLI::App app("Players' latency beside each kind of bad neighbour, over that without it");
  app.add_option("kinds", only, "Default: all")->check(CLI::IsMember(names));
  app.add_option("--rounds", rounds, "Pairs of half-second slices")->check(CLI::Range(1, 100));
  app.add_option("--serve", server_flags, "A flag for the server, as --serve=--threads=2")
      ->allow_extra_args(false);
  CLI11_PARSE(app, argc, argv);
  try {
    return guandu::test::measure(only, rounds, server_flags);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}

// Runs the simulator on a range of seeds.
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <span>

#include "shared/base/number.hpp"
#include "tests/sim/core/simulation.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

namespace {

using namespace guandu::sim;

constexpr std::string_view usage = R"(Usage: simulate --seeds FROM[..TO] [--trace] [--keep-going]

Plays the server under faults, once for each seed, and checks its promises after every step.
  --trace       prints every message, fault and commit
  --keep-going  goes on to the next seed after a failure
)";

struct Options {
  int first = -1;
  int last = -1;
  bool traces = false;
  bool keeps_going = false;
};

// Negative if it is no whole number.
int number_in(std::string_view text) { return guandu::whole_number_in(text).value_or(-1); }

std::optional<Options> options_in(std::span<char*> words) {
  Options options;
  for (std::size_t index = 1; index < words.size(); ++index) {
    const std::string_view word = words[index];
    if (word == "--seeds" && index + 1 < words.size()) {
      const std::string_view range = words[++index];
      const std::size_t dots = range.find("..");
      options.first = number_in(range.substr(0, dots));
      options.last =
          dots == std::string_view::npos ? options.first : number_in(range.substr(dots + 2));
    } else if (word == "--trace") {
      options.traces = true;
    } else if (word == "--keep-going") {
      options.keeps_going = true;
    } else {
      return std::nullopt;
    }
  }
  if (options.first < 0 || options.last < options.first) return std::nullopt;
  return options;
}

// Written beforehand, since a crash can format nothing.
std::string way_to_repeat;

void say_how_to_repeat() {
  [[maybe_unused]] const auto written =
      write(STDERR_FILENO, way_to_repeat.data(), way_to_repeat.size());
}

void say_how_to_repeat_a_crash() {
#ifdef __SANITIZE_ADDRESS__
  __sanitizer_set_death_callback(say_how_to_repeat);
  const auto signals = {SIGABRT};
#else
  const auto signals = {SIGABRT, SIGSEGV, SIGFPE, SIGBUS};
#endif
  for (const int fatal : signals) {
    std::signal(fatal, [](int number) {
      say_how_to_repeat();
      std::signal(number, SIG_DFL);
      std::raise(number);
    });
  }
}

}  // namespace

int main(int count, char** words) {
  const std::optional<Options> options = options_in({words, static_cast<std::size_t>(count)});
  if (!options) {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  // The faulty disk skips syncs, so its files may as well be in memory.
  if (access("/dev/shm", W_OK) == 0) setenv("TMPDIR", "/dev/shm", 0);
  // With one thread, its locks and its statistics only cost time.
  sqlite3_config(SQLITE_CONFIG_SINGLETHREAD);
  sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  say_how_to_repeat_a_crash();

  const Stock stock;
  Tally tally;
  int seeds = 0;
  int failures = 0;
  std::uint64_t digest = 0;
  while (seeds <= options->last - options->first && (failures == 0 || options->keeps_going)) {
    const int seed = options->first + seeds++;
    way_to_repeat = fmt::format("Repeat it with: {} --seeds {} --trace\n", words[0], seed);
    const Outcome outcome = simulate(stock, seed, tally, options->traces);
    digest ^= outcome.digest;
    if (!outcome.breach) continue;
    ++failures;
    std::fflush(stdout);
    fmt::print(stderr, "Seed {} breaks \"{}\": {}\n", seed, name_of(outcome.breach->promise),
               outcome.breach->what);
    say_how_to_repeat();
  }
  if (failures == 0 || options->keeps_going) {
    for (const auto& [what, times] : tally) {
      fmt::print("{:<44}{:>12}{:>10.2f} a seed\n", what, times, static_cast<double>(times) / seeds);
    }
  }
  fmt::print("{} seeds, {} failed, {:.1f} ms of CPU each, digest {:016x}\n", seeds, failures,
             1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC / seeds, digest);
  return failures == 0 ? 0 : 1;
}

#include <deque>

#include "tests/bench/versus/load/scenarios/scenarios.hpp"
#include "tests/bench/versus/load/scenarios/stage.hpp"

namespace guandu::bench {
namespace {

Figures pace(const Options& options, GuanduStage& stage, Clock::duration period, double seconds) {
  const Attachment attachment(options, stage.server);
  const char* const encodings = "guandu_diffs_encoded_total";
  const std::optional<double> encoded_before = stage.server.metric(encodings);
  const double cpu_before = stage.server.cpu_seconds();
  Tally tally;
  stage.hall.play_paced(period, span_of(seconds), tally);
  const double cpu_seconds = stage.server.cpu_seconds() - cpu_before;

  Figures figures{{"commands", tally.commands()},
                  {"seconds", tally.seconds},
                  {"p50_ms", median(tally.latencies_ms)},
                  {"p99_ms", percentile(tally.latencies_ms, 99)},
                  {"max_ms", percentile(tally.latencies_ms, 100)},
                  {"server_cores", cpu_seconds / tally.seconds},
                  {"load_cores", tally.load_cpu_seconds / tally.seconds},
                  {"resident_mib", stage.server.resident_kib() / 1024}};
  if (encoded_before) {
    figures.emplace_back("encodings_per_command",
                         (*stage.server.metric(encodings) - *encoded_before) / tally.commands());
  }
  return figures;
}

}  // namespace

Figures measure_crowd(const Options& options) {
  const int rooms = options.size.value_or(7500);
  Poller poller;
  GuanduStage stage(options, poller);
  // Or all would end their phases at once.
  stage.hall.add_staggered(rooms, commands_in_a_turn / 2);
  // Long enough for the journal's tail to fill and be folded.
  Figures figures = pace(options, stage, std::chrono::seconds(2), options.seconds.value_or(60));
  figures.emplace(figures.begin(), "connections", 2 * rooms);
  return figures;
}

Figures measure_spectators(const Options& options) {
  const int spectators = options.size.value_or(1000);
  Poller poller;
  GuanduStage stage(options, poller);
  stage.hall.add(1);
  Skirmish& battle = stage.skirmish(0);

  const auto began = Clock::now();
  std::deque<Account> accounts;
  int admitted = 0;
  for (int i = 0; i < spectators; ++i) {
    Account& account = accounts.emplace_back(poller);
    account.sign_in(stage.server.port(), [&] {
      battle.admit(account.token());
      ++admitted;
    });
  }
  poller.run_until("the spectators",
                   [&] { return admitted == spectators && battle.is_gathered(); });
  const double gathering_ms = ms_since(began);
  // Their news of each other's coming is not what is measured.
  Tally unmeasured;
  stage.hall.play_flat_out(std::chrono::milliseconds(100), unmeasured);

  Figures figures =
      pace(options, stage, std::chrono::milliseconds(50), options.seconds.value_or(10));
  figures.insert(figures.begin(), {{"spectators", spectators}, {"gathering_ms", gathering_ms}});
  return figures;
}

}  // namespace guandu::bench

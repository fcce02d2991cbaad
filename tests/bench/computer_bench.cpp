// How long the computer thinks.
#include <benchmark/benchmark.h>

#include <chrono>

#include "shared/ai/planner.hpp"
#include "shared/ai/simulate.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

std::shared_ptr<const Pack> content() {
  static const auto shipped = pack::load(read_pack_files(source_path("data"))).pack;
  return shipped;
}

// The starts of the first side's phases in which it still has all 12 units, from ten games.
std::vector<battle::State> full_phases() {
  std::vector<battle::State> phases;
  for (unsigned seed = 0; seed < 10; ++seed) {
    battle::State state = ai::open_alone(content(), "guandu_plain", numbered_seed(seed));
    int turn = 0;
    ai::play_out(state, [&](const battle::Command&, const battle::Step&) {
      if (state.flow.stage != battle::Stage::fighting || state.flow.turn == turn) return;
      turn = state.flow.turn;
      if (ai::outcome_for(Team::player, state).losses == 0) phases.push_back(state);
    });
  }
  return phases;
}

// The time is that of an average phase. `slowest_ms` is the best time of the slowest one.
void phase_of_12_units(benchmark::State& state) {
  using Clock = std::chrono::steady_clock;
  const std::vector<battle::State> phases = full_phases();
  std::vector<Clock::duration> best(phases.size(), Clock::duration::max());
  while (state.KeepRunningBatch(std::ssize(phases))) {
    for (std::size_t index = 0; index < phases.size(); ++index) {
      const Clock::time_point start = Clock::now();
      benchmark::DoNotOptimize(ai::plan_turn(phases[index], first_seat_of(Team::player),
                                             static_cast<ai::Level>(state.range(0))));
      best[index] = std::min(best[index], Clock::now() - start);
    }
  }
  state.SetLabel(std::string(ai::level_names.at(state.range(0))));
  state.counters["slowest_ms"] =
      std::chrono::duration<double, std::milli>(std::ranges::max(best)).count();
}

BENCHMARK(phase_of_12_units)->DenseRange(1, 3)->Unit(benchmark::kMillisecond);

void whole_campaign(benchmark::State& state) {
  const std::shared_ptr<const Pack> shipped = content();
  while (state.KeepRunning()) {
    if (!ai::play_campaign(shipped, "cao_cao_campaign", 1).completed) {
      state.SkipWithError("the bot did not finish");
    }
  }
}

BENCHMARK(whole_campaign)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace guandu::test

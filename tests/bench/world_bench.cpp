// What 1,000 months of the shipped conquest cost, played by the computer over successive seeds.
#include <benchmark/benchmark.h>

#include "shared/ai/realm/world_run.hpp"
#include "shared/world/events/defaults.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

template <typename Item>
void repeat(std::vector<Item>& items, std::int64_t times) {
  const std::vector<Item> once = items;
  for (int copy = 1; copy < times; ++copy) items.insert(items.end(), once.begin(), once.end());
}

// The added rows have the conditions of the real ones, and an action that leaves the game as it is.
WorldScenario enlarged(WorldScenario scenario, std::int64_t officers, std::int64_t rows) {
  repeat(scenario.officers, officers);
  std::vector<EventRow>& events = scenario.timeline.events;
  std::vector<EventRow> added = world::default_rows();
  added.insert(added.end(), events.begin(), events.end());
  for (EventRow& row : added) row.actions = R"([["MergeInheritPointRank"]])";
  for (int copy = 1; copy < rows; ++copy) events.insert(events.end(), added.begin(), added.end());
  return scenario;
}

void thousand_months(benchmark::State& state) {
  const auto pack = pack::load(read_pack_files(source_path("data"))).pack;
  const WorldScenario scenario =
      enlarged(pack->worlds.at("coalition_190"), state.range(0), state.range(1));
  while (state.KeepRunning()) {
    std::uint64_t seed = 0;
    for (int months = 1000; months > 0;) {
      months -= ai::play_world(*pack, scenario, ++seed, std::min(months, 720))->months;
    }
    state.counters["worlds"] = static_cast<double>(seed);
  }
}

BENCHMARK(thousand_months)
    ->ArgNames({"officers", "rows"})
    ->Args({1, 1})
    ->Args({10, 1})
    ->Args({1, 10})
    ->Args({10, 10})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace guandu::test

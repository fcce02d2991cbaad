// What one step costs in looks, under stealth and fog, with 32 units on a walled map.
#include <benchmark/benchmark.h>

#include <random>

#include "shared/battle/deployment.hpp"
#include "shared/battle/senses/awareness.hpp"

namespace guandu::test {
namespace {

constexpr int unit_count = 32;
constexpr int room_side = 8;

// Square rooms, with a door two cells wide in every wall.
Map walled_map(int side) {
  Map map{{{.id = "floor", .move_costs = {{"foot", 1}}}}, {side, side}, {side, side}};
  for (int wall = room_side; wall < side; wall += room_side) {
    for (int along = 0; along < side; ++along) {
      if (along % room_side == 3 || along % room_side == 4) continue;
      map.barriers.add_wall({wall - 1, along}, {wall, along});
      map.barriers.add_wall({along, wall - 1}, {along, wall});
    }
  }
  return map;
}

// The units are strewn over a square of `spread` cells a side.
battle::State crowded_battle(int side, int spread, std::mt19937& engine) {
  Scenario scenario{
      .id = "bench", .map = walled_map(side), .rules = {.stealth = true, .fog = true}};
  while (scenario.deployments.size() < unit_count) {
    const Cell cell{static_cast<int>(engine() % spread), static_cast<int>(engine() % spread)};
    if (find_where(scenario.deployments, &Deployment::position, cell) != nullptr) continue;
    const std::size_t number = scenario.deployments.size();
    scenario.deployments.push_back({.unit_id = std::to_string(number),
                                    .team = both_teams[number % 2],
                                    .position = cell,
                                    .facing = all_facings[engine() % 4]});
  }
  battle::State state =
      battle::open_battle(std::make_shared<Pack>(Pack{.scenarios = {{scenario.id, scenario}}}),
                          {.origin = {scenario.id}});
  state.flow.stage = battle::Stage::fighting;
  return state;
}

// The units walk at random, each in turn. The time includes recording what changed.
void one_step(benchmark::State& bench) {
  std::mt19937 engine(1);
  const int spread = static_cast<int>(bench.range(1));
  battle::State state = crowded_battle(static_cast<int>(bench.range(0)), spread, engine);
  std::size_t steps = 0;
  std::size_t units_changed = 0;
  for ([[maybe_unused]] auto round : bench) {
    const battle::Unit& unit = state.units[steps++ % unit_count];
    const Facing way = all_facings[engine() % 4];
    const Cell next = ahead_of(unit.position(), way);
    const bool free = state.map().has(next) && next.x < spread && next.y < spread &&
                      !state.map().barriers.has_wall(unit.position(), way) &&
                      state.unit_at(next) == nullptr;
    battle::Draft draft(state);
    draft.status(unit.id).facing = way;
    if (free) draft.status(unit.id).position = next;
    battle::look_after(draft, unit.id);
    units_changed += std::move(draft).finish().after.units.size();
  }
  bench.counters["units_changed"] = static_cast<double>(units_changed) / static_cast<double>(steps);
}

// 101 by 101 is ten times the cells.
BENCHMARK(one_step)
    ->ArgNames({"side", "spread"})
    ->Args({32, 32})
    ->Args({101, 32})
    ->Args({101, 101})
    ->Args({32, 12})
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace guandu::test

#include "server/cli/world_sim.hpp"

#include "server/cli/content.hpp"
#include "server/cli/never_fired.hpp"
#include "server/cli/worlds.hpp"
#include "server/runtime/text.hpp"
#include "shared/ai/realm/world_run.hpp"
#include "shared/base/digest.hpp"
#include "shared/pack/save_file.hpp"
#include "shared/world/census.hpp"
#include "shared/world/founding.hpp"

namespace guandu::cli {
namespace {

WorldScenario scenario_for(const Pack& pack, const WorldSimOptions& options) {
  const WorldScenario& scenario = conquest_world(pack, options.world_id);
  if (options.events.empty()) return scenario;
  pack::LoadedTimeline loaded = load_timeline(options.events, pack, scenario);
  for (const pack::Problem& problem : loaded.problems)
    fmt::print(stderr, "{}\n", pack::describe(problem));
  if (!loaded.timeline) throw std::runtime_error("the file of events has errors");
  return world::with_timeline(scenario, std::move(*loaded.timeline));
}

}  // namespace

int run_world_sim(const WorldSimOptions& options) {
  const std::shared_ptr<const Pack> pack = load_content(options.data).pack;
  const auto run =
      ai::play_world(*pack, scenario_for(*pack, options), options.seed, options.months);
  if (!run) throw std::runtime_error(run.error());

  const world::World& world = run->world;
  std::vector<std::string> history;
  std::string all = pack::write_world(world);
  for (const world::Notice& notice : run->history) {
    all += history.emplace_back(world::plain_text(world::prefix_of(notice)) +
                                world::plain_text(notice.text));
  }
  const std::string digest = digest_of(all);
  const world::Nation* winner = world.is_over() ? world.find(world::sole_owner(world)) : nullptr;
  if (options.json) {
    print_json({{"year", world.date.year},
                {"month", world.date.month},
                {"months", run->months},
                {"nations", world.nations.size()},
                {"united", winner != nullptr},
                {"winner", winner == nullptr ? JsonOutput() : JsonOutput(winner->name)},
                {"fired", run->coverage.actions()},
                {"never_fired", never_fired_as_json(run->coverage)},
                {"history", history},
                {"digest", digest}});
    return 0;
  }
  for (const std::string& line : history) fmt::print("{}\n", server::printable(line));
  print_silent_rows(run->coverage);
  fmt::print("year: {}, month: {}, months: {}, nations: {}, winner: {}\ndigest: {}\n",
             world.date.year, world.date.month, run->months, world.nations.size(),
             winner == nullptr ? "none" : server::printable(winner->name), digest);
  return 0;
}

}  // namespace guandu::cli

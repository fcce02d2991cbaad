#include "shared/ai/realm/world_run.hpp"

#include "shared/ai/realm/statecraft.hpp"
#include "shared/conquest/month.hpp"

namespace guandu::ai {

Result<WorldRun, std::string> play_world(const Pack& pack, const WorldScenario& scenario,
                                         std::uint64_t seed, int most_months) {
  auto draft = conquest::found_conquest(pack, scenario, numbered_seed(seed));
  if (!draft) return draft.error();
  WorldRun run;
  for (;; ++run.months) {
    const world::Ledger ledger = std::exchange(draft->ledger, {});
    run.coverage.add(ledger);
    run.history.insert(run.history.end(), ledger.notices.begin(), ledger.notices.end());
    if (run.months == most_months || draft->world.is_over()) break;
    const Date date = draft->world.date;
    try {
      conquest::play_month(*draft, pack.maps.at(scenario.map_id).classes,
                           {plan_month(draft->world)});
    } catch (const world::Halt& halt) {
      return "year " + std::to_string(date.year) + ", month " + std::to_string(date.month) + ": " +
             halt.what();
    }
  }
  run.world = std::move(draft->world);
  return run;
}

}  // namespace guandu::ai

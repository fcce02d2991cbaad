#include "shared/campaign/progress.hpp"

namespace guandu::campaign {

Progress new_progress(const Campaign& campaign) {
  Progress progress{.campaign_id = campaign.id,
                    .current_scenario_id = campaign.start_scenario,
                    .joined_officers = campaign.initial_joined_officers,
                    .world = {.date = campaign.start_date, .start_year = campaign.start_date.year},
                    .target_date = campaign.start_date};
  for (const EventRow& row : campaign.events) {
    progress.world.last_event_id = std::max(progress.world.last_event_id, row.id);
  }
  return progress;
}

Stage stage_of(const Progress& progress) {
  if (!progress.pending_choice_scenario_id.empty()) return Stage::choice;
  if (!progress.claims.empty() || progress.world.date < progress.target_date)
    return Stage::calendar;
  return progress.current_scenario_id.empty() ? Stage::complete : Stage::camp;
}

void add_gold(Progress& progress, std::int64_t amount) {
  progress.gold = static_cast<int>(std::clamp<std::int64_t>(progress.gold + amount, 0, max_gold));
}

}  // namespace guandu::campaign

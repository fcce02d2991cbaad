#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/army/career.hpp"
#include "shared/base/date.hpp"
#include "shared/base/ids.hpp"
#include "shared/campaign/transcript.hpp"
#include "shared/content/pack.hpp"
#include "shared/world/state.hpp"

namespace guandu::campaign {

inline constexpr int max_gold = 999'999'999;
// The shop sells no more beyond these; rewards are never turned away.
inline constexpr int max_stack = 999;
inline constexpr std::size_t max_stored_gear = 999;

// What the latest first victory brought.
struct Report {
  std::string scenario_id;
  std::vector<Advancement> advancements;
  // How many history entries the save had at the victory.
  int history_before = 0;
  Transcript interlude;

  bool operator==(const Report&) const = default;
};

// One party's run of a campaign, apart from its event rows and history.
struct Progress {
  std::string campaign_id;
  // Empty once every scenario is completed.
  std::string current_scenario_id;
  std::vector<std::string> completed_scenarios;
  int gold = 0;
  Inventory inventory;
  std::vector<std::string> joined_officers;
  Roster roster;
  // By roster key: the seat that led each officer to the latest victory.
  ById<SeatId> owners;
  Flags flags;
  std::string pending_choice_scenario_id;
  // Scenario id to choice id.
  ById<std::string> applied_choices;
  // By item id: what the current scenario's shop has sold of its finite stock.
  ById<int> bought;
  // Without cities if the campaign has none, but always with the date.
  world::World world;
  // Won, and still to be settled in the world.
  Claims claims;
  // The calendar runs, month by month, until it gets here.
  Date target_date;
  std::optional<Report> report;

  bool operator==(const Progress&) const = default;
};

// Before its world is founded; see `found_story`.
Progress new_progress(const Campaign& campaign);

// Between battles a save is in one of these.
enum class Stage : std::uint8_t { camp, choice, calendar, complete };

Stage stage_of(const Progress& progress);

// A loss takes at most what the purse holds.
void add_gold(Progress& progress, std::int64_t amount);

}  // namespace guandu::campaign

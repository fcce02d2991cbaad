// Whole games between bots.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "shared/ai/coverage.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::ai {

inline constexpr int turn_cap = 200;
inline constexpr int retries_per_battle = 5;

using Observer = std::function<void(const battle::Command&, const battle::Step&)>;

// A tick if one is due, or else the command of the first seat that is awaited.
battle::Command next_in_self_play(const battle::State& state);

// Plays every seat until the battle is over or `turn_cap` turns have passed.
void play_out(battle::State& state, const Observer& observer = {});

// A scenario by itself, with the officers who would have joined by then at their starting levels.
battle::State open_alone(const std::shared_ptr<const Pack>& pack, const std::string& scenario_id,
                         const Seed& seed);

struct ChapterRun {
  std::string scenario_id;
  int attempts = 0;
  // Of the last attempt.
  int turns = 0;
};

struct CampaignRun {
  bool completed = false;
  std::vector<ChapterRun> chapters;
  campaign::Progress progress;
  Coverage coverage;
};

// Shops, fights, takes the first choice and runs the months, until it wins or runs out of retries.
CampaignRun play_campaign(const std::shared_ptr<const Pack>& pack, const std::string& campaign_id,
                          std::uint64_t seed);

}  // namespace guandu::ai

// Whole games between bots.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "shared/ai/coverage.hpp"
#include "shared/ai/level.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::ai {

inline constexpr int turn_cap = 200;
inline constexpr int retries_per_battle = 5;

using Observer = std::function<void(const battle::Command&, const battle::Step&)>;

// A tick if one is due, or else the command of the first seat that is awaited.
battle::Command next_in_self_play(const battle::State& state, Levels levels = {});

// Plays every seat until the battle is over or `turn_cap` turns have passed.
void play_out(battle::State& state, const Observer& observer = {}, Levels levels = {});

// A scenario by itself, with the officers who would have joined by then but none of their past.
battle::State open_alone(const std::shared_ptr<const Pack>& pack, const std::string& scenario_id,
                         const Seed& seed);

// How one game went for one side.
struct Outcome {
  // Unset for a game that was not finished.
  std::optional<bool> won;
  int turns = 0;
  // Its units that fell.
  int losses = 0;
};

Outcome outcome_for(Team side, const battle::State& state);

struct ChapterRun {
  std::string scenario_id;
  std::vector<Outcome> attempts;
};

struct CampaignRun {
  bool completed = false;
  std::vector<ChapterRun> chapters;
  campaign::Progress progress;
  Coverage coverage;
};

struct CampaignStyle {
  Levels levels;
  bool takes_last_choice = false;
  // Goes on past a battle that it cannot win, as if it had.
  bool never_gives_up = false;
  // Called as the party leaves camp for each chapter. Returning false ends the run there.
  std::function<bool(const campaign::Progress&)> on_setting_out;
};

// Shops, fights, chooses and runs the months, until it wins or runs out of retries.
CampaignRun play_campaign(const std::shared_ptr<const Pack>& pack, const std::string& campaign_id,
                          std::uint64_t seed, const CampaignStyle& style = {});

}  // namespace guandu::ai

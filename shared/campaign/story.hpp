// The campaign's way from one battle to the next.
#pragma once

#include <string>
#include <vector>

#include "shared/base/rejection.hpp"
#include "shared/base/result.hpp"
#include "shared/battle/deployment.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::campaign {

std::vector<Line> briefing_lines(const Scenario& scenario, const Flags& flags);

// The current scenario, or a completed one to play again. The caller names the party.
Result<battle::Setup, Rejection> set_out(const Progress& progress, const std::string& scenario_id,
                                         const Seed& seed);

// What a finished battle has to tell its save.
struct BattleResult {
  std::string scenario_id;
  bool won = false;
  // The player's persistent units, the defeated among them.
  Roster roster;
  ById<SeatId> owners;
  Inventory inventory;
  std::vector<Advancement> advancements;
};

BattleResult result_of(const battle::State& state);

// Only a first victory changes anything. `history_size` is how long the chronicle is now. The
// interlude follows at once, or else the choice.
void take_result(Progress& progress, const Pack& pack, const BattleResult& result,
                 int history_size);

Verdict choose(Progress& progress, const Pack& pack, const std::string& choice_id);

// Brings a loaded save in line with its pack: who has joined, and which scenario comes next.
// Gold, items, careers and flags are left alone.
void reconcile(Progress& progress, const Pack& pack);

}  // namespace guandu::campaign

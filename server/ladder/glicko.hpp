// Mark Glickman's Glicko-2 rating system.
#pragma once

#include <span>

#include "storage/community.hpp"

namespace guandu::server {

struct GameResult {
  storage::Strength foe;
  // 1 for a win, a half for a draw, 0 for a loss.
  double score;
};

// After one rating period with at least one game.
storage::Strength rated(const storage::Strength& player, std::span<const GameResult> games);

// Each game is a period of its own, and so is each idle day before it.
storage::Strength rated_after_game(const storage::Contender& player, const storage::Contender& foe,
                                   double score);

}  // namespace guandu::server

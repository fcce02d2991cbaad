#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "shared/ai/level.hpp"

namespace guandu::cli {

struct SimOptions {
  // One of these two.
  std::string scenario_id;
  std::string campaign_id;
  std::string data;
  // Of a scenario or of each battle, or else whole campaigns.
  int games = 1;
  std::uint64_t seed = 1;
  ai::Levels levels;
  bool takes_last_choice = false;
  bool swaps_sides = false;
  bool each_battle = false;
  // 0 for one on each core.
  int threads = 0;
  // Unset to show it on a terminal.
  std::optional<bool> progress;
  bool json = false;
  bool csv = false;
};

int run_sim(const SimOptions& options);

}  // namespace guandu::cli

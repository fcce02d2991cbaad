// Playing many games, and adding up how they went. The figures do not depend on the threads.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/cli/sim/crew.hpp"
#include "shared/ai/simulate.hpp"

namespace guandu::cli {

// One scenario's games, as the bot saw them. In a campaign, each run's first try is its game.
struct Tally {
  std::string scenario_id;
  int games = 0;
  int victories = 0;
  int defeats = 0;
  std::int64_t turns = 0;
  std::int64_t losses = 0;
  // Whichever bot had that side.
  int first_side_victories = 0;
  // In a campaign: every try, and the turns of each run's last.
  int attempts = 0;
  std::int64_t last_turns = 0;

  int unfinished() const { return games - victories - defeats; }
  void add(const ai::Outcome& outcome);
};

struct Trials {
  std::vector<Tally> tallies;
  ai::Coverage coverage;
  // Of whole campaigns.
  int completed = 0;
  // Of single battles.
  std::uint64_t commands = 0;
  std::string digest;
};

// One scenario, or each of a campaign's, with the party that the hard bot would bring to it.
Trials play_battles(const std::shared_ptr<const Pack>& pack, const SimOptions& options);
// One campaign for each seed from the options' on.
Trials play_campaigns(const std::shared_ptr<const Pack>& pack, const SimOptions& options);

}  // namespace guandu::cli

// What a seed chooses before it begins. Most faults are off in most seeds, so that each of them,
// and each few together, get runs that nothing else disturbs.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/runtime/limits.hpp"
#include "tests/sim/core/chance.hpp"

namespace guandu::sim {

enum class Mode : std::uint8_t { campaign, infiltration, skirmish, rated, conquest };

// How people bring their games to an end, once the faults have stopped.
enum class Finale : std::uint8_t { play_out, resign, walk_away };

struct Plan {
  explicit Plan(Chance& chance);

  std::vector<Mode> modes;
  int people;
  // In a beat some clients act, faults may strike, and the server takes up to `pace` steps.
  int beats;
  int pace;
  Finale finale;
  std::size_t tail_limit;
  server::Limits limits;

  // Each of the rest happens one time in so many; never, for 0. These are by the beat.
  int restarts;
  int power_losses;
  int failing_syncs;
  int failing_writes;
  int full_disks;
  int reloads;
  int stalls;
  int cuts;
  int moments;
  int long_waits;
  // These are by the client's turn to act.
  int silences;
  int duplicates;
  int wild_commands;
  int whims;
  int small_talk;
};

std::string describe(const Plan& plan);

}  // namespace guandu::sim

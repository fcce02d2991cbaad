#include "tests/sim/core/plan.hpp"

#include <fmt/core.h>

namespace guandu::sim {

Plan::Plan(Chance& chance)
    : people(chance.among({2, 2, 3, 3, 4})),
      beats((25 + chance.below(30)) * (chance.one_in(20) ? 5 : 1)),
      pace(chance.among({8, 20, 40})),
      finale(chance.among({Finale::play_out, Finale::resign, Finale::walk_away})),
      tail_limit(chance.among<std::size_t>({2, 20, 16384})),
      restarts(chance.among({0, 0, 0, 40})),
      power_losses(chance.among({0, 0, 40})),
      failing_syncs(chance.among({0, 0, 15})),
      failing_writes(chance.among({0, 0, 0, 15})),
      full_disks(chance.among({0, 0, 0, 30})),
      reloads(chance.among({0, 0, 20})),
      stalls(chance.among({0, 8})),
      cuts(chance.among({0, 3, 12})),
      moments(chance.among({0, 4, 12})),
      long_waits(chance.among({0, 10, 40})),
      silences(chance.among({0, 0, 25})),
      duplicates(chance.among({0, 4, 15})),
      wild_commands(chance.among({0, 5, 20})),
      whims(chance.among({0, 2, 5})),
      small_talk(chance.among({0, 8, 30})) {
  do {
    modes.push_back(chance.among({Mode::campaign, Mode::campaign, Mode::infiltration,
                                  Mode::skirmish, Mode::skirmish, Mode::rated, Mode::conquest}));
  } while (modes.size() < 4 && chance.one_in(5));
  limits.commands_per_second = chance.one_in(12) ? 5 : 0;
  limits.room_idle_time = server::Milliseconds(chance.among({100, 60'000}));
}

std::string describe(const Plan& plan) {
  return fmt::format("{} games, {} people, {} beats at pace {}, finale {}, tail limit {}",
                     plan.modes.size(), plan.people, plan.beats, plan.pace,
                     static_cast<int>(plan.finale), plan.tail_limit);
}

}  // namespace guandu::sim

#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "tests/sim/core/crowd/socket.hpp"

namespace guandu::sim {

// What all clients share.
struct Scene {
  const Plan& plan;
  Chance& chance;
  Report& report;
  Machine& machine;
  // Clients read their legal orders from it, which is cheaper than asking.
  Truth& truth;
  Witness& witness;

  // Those that the server holds, and some that it has let go.
  std::vector<std::shared_ptr<Socket>> sockets;
  // By room: the links that people have passed round.
  ById<std::string> invitations;
  // The faults have stopped, and people are ending their games.
  bool is_calm = false;
  // The campaigns and conquests that have gone as far as the finale takes them.
  std::set<std::string> settled;

  // Never once it is calm.
  bool now_and_then(int rarity) const { return !is_calm && chance.one_in(rarity); }
};

}  // namespace guandu::sim

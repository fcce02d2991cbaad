#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "server/rooms/rooms.hpp"

namespace guandu::admin {

struct PruningTally {
  std::int64_t battles = 0;
  std::int64_t guests = 0;
  std::int64_t tokens = 0;
  std::int64_t packs = 0;

  bool operator==(const PruningTally&) const = default;
};

// Batch by batch, until nothing is left to prune. Blocks; throws Unavailable.
PruningTally prune(const server::Services& services, const server::Rooms& rooms, int battle_days,
                   const std::string& actor, const std::function<bool()>& should_stop);

}  // namespace guandu::admin

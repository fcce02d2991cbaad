#include "tests/sim/core/oracles/screen.hpp"

namespace guandu::sim {
namespace {

// Joining would change the room, and its answer would wait for a commit.
struct Keyhole : server::Room {
  using Room::snapshot;
};

}  // namespace

std::optional<v1::Snapshot> peek(const Screen& screen) {
  const std::shared_ptr<server::Room> room = screen.live_room.lock();
  if (!room) return std::nullopt;
  return (*room.*&Keyhole::snapshot)(screen.viewpoint);
}

}  // namespace guandu::sim

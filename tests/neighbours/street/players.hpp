#pragma once

#include <array>

#include "tests/neighbours/street/caller.hpp"

namespace guandu::test {

// Two well-behaved players at addresses of their own, whose game never ends.
class Players {
 public:
  Players(const Resident& host, const Resident& guest);

  // Moves a unit, or takes the move back. Returns when both have the diff, and throws on a refusal.
  void play();
  const v1::RoomFound& room() const { return room_; }

 private:
  v1::RoomFound room_;
  Caller west_;
  Caller east_;
  std::array<v1::Command, 2> there_and_back_;
  std::size_t played_ = 0;
};

}  // namespace guandu::test

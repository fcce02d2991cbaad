#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/sim/core/crowd/line.hpp"

namespace guandu::sim {

// One client in one room.
class Visit {
 public:
  Visit(Scene& scene, const std::string& room_id, v1::Hello hello, bool wants_a_seat);

  // False if it had nothing to do.
  bool act();
  // The other rooms that this one has pointed to.
  std::vector<std::string> leads() const;

 private:
  bool stays_away() const;
  bool take_turn();
  void send(v1::Command command, bool is_late = false);
  void hear(const v1::ServerMessage& message);

  Scene& scene_;
  std::string room_id_;
  std::string instance_;
  bool wants_a_seat_;
  Line line_;
  std::vector<v1::Command> sent_;
  std::vector<std::uint32_t> accepted_;
  int lines_said_ = 0;
  int turns_of_silence_ = 0;
  bool has_seen_the_end_ = false;
};

}  // namespace guandu::sim

#pragma once

#include <memory>
#include <vector>

#include "server/rooms/rooms.hpp"

namespace guandu::server {

// Pairs those who are waiting for a match, and rates the results. It works on one thread, whenever
// there is news for it.
class Ladder : public std::enable_shared_from_this<Ladder> {
 public:
  Ladder(const Services& services, const Rooms& rooms, Executor& executor)
      : services_(services), rooms_(rooms), executor_(executor) {}

  // Before any player is let in: tickets go with their sockets, and so did not survive.
  void start();

 private:
  void seek_pairs();
  void make_matches(const std::vector<storage::Seeker>& seekers);
  void make_match(const storage::Ticket& one, const storage::Ticket& other);
  void rate_results();

  const Services& services_;
  const Rooms& rooms_;
  Executor& executor_;
  std::vector<Switchboard::Line> lines_;
  bool seeking_ = false;
  bool seek_again_ = false;
  bool napping_ = false;
};

}  // namespace guandu::server

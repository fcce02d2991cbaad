#pragma once

#include <string>

#include "server/rooms/audience.hpp"

namespace guandu::server {

// Keeps a room's viewers told of which players are there, and of how many look on.
class RollCall {
 public:
  // Tells everybody what has changed, and `newcomer` in any case. A crowd hears of its own size
  // only when `recount` is set, or each arrival would cost a message to all the others.
  void take(const Audience& audience, const v1::Seating& seating, Viewer* newcomer, bool recount);
  bool owes_a_recount() const { return owes_a_recount_; }

 private:
  // The frame that was last sent to everybody, and that frame without the onlookers.
  std::string told_;
  std::string players_told_;
  bool owes_a_recount_ = false;
};

}  // namespace guandu::server

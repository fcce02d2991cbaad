#pragma once

#include <string>

#include "server/runtime/session.hpp"

namespace guandu::server {

// The queue for a rated game, and what has come of such games.
class LadderDesk {
 public:
  explicit LadderDesk(Session& session) : session_(session) {}

  MaybeError join(const v1::JoinQueue& request, std::uint32_t request_id);
  void leave(std::uint32_t request_id);
  void leaderboard(const v1::GetLeaderboard& request, std::uint32_t request_id);
  void profile(v1::GetProfile request, std::uint32_t request_id);
  void close();

 private:
  void look_at_ticket();

  Session& session_;
  // Names this socket's latest ticket; empty if it has none.
  std::string holder_;
  Switchboard::Line line_;
};

}  // namespace guandu::server

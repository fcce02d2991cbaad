#pragma once

#include <string>
#include <vector>

#include "server/rooms/audience.hpp"
#include "server/runtime/refusal.hpp"

namespace guandu::server {

class Room;

// One room's chat. A line is told to nobody before it is stored.
class RoomChat {
 public:
  RoomChat(Room& room, std::vector<v1::ChatLine> lines) : room_(room), lines_(std::move(lines)) {}

  // These two either refuse at once or answer later.
  MaybeError say(const std::shared_ptr<Viewer>& author, const v1::Say& request,
                 std::uint32_t request_id);
  MaybeError report(const std::shared_ptr<Viewer>& reporter, const v1::ReportLine& request,
                    std::uint32_t request_id);

  // The latest lines that the viewer may read.
  void catch_up(Viewer& viewer) const;
  void forget(const std::string& author_id);

 private:
  bool may_read(const Viewer& viewer, const v1::ChatLine& line) const;
  void announce(const v1::ChatLine& line);

  Room& room_;
  std::vector<v1::ChatLine> lines_;
};

}  // namespace guandu::server

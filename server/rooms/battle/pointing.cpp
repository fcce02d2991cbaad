#include "server/rooms/battle/pointing.hpp"

#include "proto/codec/values.hpp"
#include "server/rooms/seating.hpp"

namespace guandu::server {

MaybeError point_out(const Room& room, const Map& map, Viewer& sender, const v1::Point& point,
                     std::uint32_t request_id) {
  constexpr Allowance allowance{.count = 30, .period = std::chrono::minutes(1), .burst = 6};
  const std::string& author = sender.account.id();
  if (!seat_of(room.seating(), author)) return error_for(Refusal::not_seated);
  const Cell cell = codec::from_proto(point.cell());
  if (!point.has_cell() || !map.has(cell)) {
    return error_for(Refusal::bad_request, "That cell is not on the map.");
  }
  if (!room.services().throttle.try_take("point " + author, allowance,
                                         room.services().clock.now())) {
    return error_for(Refusal::chat_flood, "You are pointing too fast; wait a moment.");
  }

  v1::Pointed pointed;
  *pointed.mutable_author() = sender.account;
  *pointed.mutable_cell() = codec::to_proto(cell);
  const std::string frame =
      frame_of(message_of(&v1::ServerMessage::mutable_pointed, std::move(pointed)));
  for (const auto& viewer : room.viewers()) {
    if (viewer->view == sender.view && !viewer->unheard.contains(author))
      Audience::tell(*viewer, frame);
  }
  Audience::tell(sender, frame_of(message_of(&v1::ServerMessage::mutable_done), request_id));
  return std::nullopt;
}

}  // namespace guandu::server

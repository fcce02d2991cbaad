#include "server/rooms/room_session.hpp"

#include "server/runtime/text.hpp"

namespace guandu::server {

void RoomSession::greet_stranger(const v1::Hello&, std::uint32_t request_id) {
  dismiss(error_for(Refusal::bad_token, "A room needs a token; get one on the lobby socket."),
          request_id);
}

void RoomSession::greet(const v1::Hello& hello, std::uint32_t request_id) {
  if (!is_plain_key(hello.instance())) {
    dismiss(error_for(Refusal::bad_request,
                      "Hello.instance must be 1 to 64 letters, digits, `-` or `_`."),
            request_id);
    return;
  }
  viewer_ = std::make_shared<Viewer>(Viewer{connection(), member().account, hello.instance(),
                                            member().unheard, member().blocked_by});
  host_.visit(room_id_,
              later([this, invitation = hello.invitation(), request_id](
                        const RoomHost::Found& room) { enter(room, invitation, request_id); }));
}

void RoomSession::enter(const RoomHost::Found& room, const std::string& invitation,
                        std::uint32_t request_id) {
  if (!room && room.error().route) {
    redirect(*room.error().route, request_id);
    return;
  }
  if (const MaybeError error =
          room ? (*room)->join(viewer_, invitation, request_id) : room.error().error) {
    const bool passing = error->code() == error_for(Refusal::storage_unavailable).code();
    dismiss(*error, request_id, passing ? Closing::try_again : Closing::refused);
    return;
  }
  room_ = *room;
  admit(room_id_);
}

void RoomSession::serve(const v1::ClientMessage& message) {
  if (const auto room = room_.lock()) room->handle(viewer_, message);
}

void RoomSession::on_member_changed(const storage::Member&) {
  viewer_->account = member().account;
  viewer_->unheard = member().unheard;
  viewer_->blocked_by = member().blocked_by;
  if (const auto room = room_.lock()) room->refresh(member().account);
}

void RoomSession::on_closed() {
  Session::on_closed();
  if (const auto room = room_.lock()) room->leave(*viewer_);
}

}  // namespace guandu::server

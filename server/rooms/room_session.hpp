#pragma once

#include <memory>
#include <string>

#include "server/rooms/room_host.hpp"
#include "server/runtime/session.hpp"

namespace guandu::server {

// A socket to one room.
class RoomSession final : public Session {
 public:
  RoomSession(const Services& services, RoomHost& host, std::string room_id,
              std::weak_ptr<Connection> connection)
      : Session(services, host.executor(), std::move(connection)),
        host_(host),
        room_id_(std::move(room_id)) {}

  void on_closed() override;

 private:
  void greet(const v1::Hello& hello, std::uint32_t request_id) override;
  void greet_stranger(const v1::Hello& hello, std::uint32_t request_id) override;
  void serve(const v1::ClientMessage& message) override;
  void on_member_changed(const storage::Member& before) override;
  void enter(const RoomHost::Found& room, const std::string& invitation, std::uint32_t request_id);

  RoomHost& host_;
  std::string room_id_;
  std::weak_ptr<Room> room_;
  std::shared_ptr<Viewer> viewer_;
};

}  // namespace guandu::server

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/rooms/room_host.hpp"

namespace guandu::server {

// Every room of this server, spread over its I/O threads by id. Used from any thread.
class Rooms {
 public:
  Rooms(const Services& services, const std::vector<Executor*>& threads);

  // Now and every few seconds, wakes the rooms that have letters waiting or months to run. That
  // finishes whatever a crash or a failed commit cut short, with nobody having to visit.
  void keep_settling();
  // Lets loaded saves see that the content has changed.
  void wake_loaded();

  std::size_t thread_of(const std::string& room_id) const;
  RoomHost& host_of(const std::string& room_id) const { return *hosts_[thread_of(room_id)]; }
  // For a connection that lives on the room's thread.
  std::shared_ptr<Endpoint> open_session(const std::string& room_id,
                                         std::weak_ptr<Connection> connection) const;

 private:
  void wake(const std::string& room_id) const;

  const Services& services_;
  std::vector<std::shared_ptr<RoomHost>> hosts_;
};

}  // namespace guandu::server

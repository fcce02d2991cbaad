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

  // Takes up what the last server left undone, and from then on minds the rooms that nobody visits.
  void start();
  // Tells a room that it has mail.
  void wake(const std::string& room_id) const;
  // For news from another node, which has woken the room itself if nobody owns it.
  void wake_if_loaded(const std::string& room_id) const;
  // Lets loaded saves see that the content has changed.
  void wake_loaded();

  // Has the room that is the entry's subject do it, loading it or taking it from another node.
  void intervene(Intervention intervention) const;
  // See RoomHost.
  void move_all_out() const;
  void evict(const std::string& room_id, Refusal why) const;
  std::int64_t loaded() const;
  const std::vector<std::shared_ptr<RoomHost>>& hosts() const { return hosts_; }

  std::size_t thread_of(const std::string& room_id) const;
  RoomHost& host_of(const std::string& room_id) const { return *hosts_[thread_of(room_id)]; }
  // For a connection that lives on the room's thread.
  std::shared_ptr<Endpoint> open_session(const std::string& room_id,
                                         std::weak_ptr<Connection> connection) const;

 private:
  // Now and every few seconds, wakes the rooms that have letters waiting or months to run. That
  // finishes whatever a crash or a failed commit cut short, with nobody having to visit.
  void keep_settling();
  // Each second, stores the service clock and loads the rooms whose deadline has come, or whose
  // node has gone.
  void keep_time();
  void load_attended();
  void load(const std::vector<std::string>& room_ids) const;

  const Services& services_;
  std::vector<std::shared_ptr<RoomHost>> hosts_;
};

}  // namespace guandu::server

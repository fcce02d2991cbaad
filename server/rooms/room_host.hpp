#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "server/rooms/room.hpp"

namespace guandu::server {

// The rooms that live on one thread. Loads a room when somebody asks for it. Used on that thread.
class RoomHost : public std::enable_shared_from_this<RoomHost> {
 public:
  struct Unfound {
    v1::Error error;
    // Set if it is, or is about to be, on another node: see `storage::Claim`.
    std::optional<std::string> route;
  };
  using Found = Result<std::shared_ptr<Room>, Unfound>;

  RoomHost(const Services& services, Executor& executor,
           std::function<void(const std::string&)> wake_anywhere);

  Executor& executor() const { return lodging_.executor; }
  void find(const std::string& room_id, std::function<void(const Found&)> then,
            storage::Claiming how = storage::Claiming::politely);
  // The same, having made sure that no other node has taken the room. A node that was paused would
  // otherwise show a visitor an older game than the one that the visitor has seen.
  void visit(const std::string& room_id, std::function<void(const Found&)> then,
             storage::Claiming how = storage::Claiming::politely);
  void wake(const std::string& room_id);
  void wake_if_loaded(const std::string& room_id);
  void wake_loaded();
  // A loaded room minds its deadlines itself.
  void load_if_asleep(const std::string& room_id);
  // Those that a failure of the database has left unloaded, with their deadlines unminded.
  void load_neglected();
  // Drops the room if it is loaded or loading, since what is stored has been changed under it.
  void evict(const std::string& room_id, Refusal why);
  void move_all_out();
  std::vector<RoomSummary> summaries() const;
  // Alone of these, it may be called from any thread.
  std::size_t loaded_rooms() const { return loaded_; }

 private:
  void load_content(const std::string& room_id, storage::StoredRoom stored);
  void build(const storage::StoredRoom& stored, std::shared_ptr<const Pack> pack);
  void report(const std::string& room_id, const storage::Failure& failure);
  void tell_waiting(const std::string& room_id, const Found& found);

  Lodging lodging_;
  std::unordered_map<std::string, std::shared_ptr<Room>> rooms_;
  std::unordered_map<std::string, std::vector<std::function<void(const Found&)>>> waiting_;
  // Not woken again, so that the log is not flooded. A visitor still gets a fresh try.
  std::unordered_set<std::string> damaged_;
  std::unordered_set<std::string> neglected_;
  std::atomic<std::size_t> loaded_ = 0;
};

}  // namespace guandu::server

#pragma once

#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "server/runtime/connection.hpp"

namespace guandu::server {

// Which of a room's views somebody is shown.
using ViewIndex = std::size_t;

// One socket in a room.
struct Viewer {
  std::weak_ptr<Connection> connection;
  v1::Account account;
  std::string instance;
  // As in storage::Member.
  std::set<std::string> unheard;
  std::set<std::string> blocked_by;
  ViewIndex view = 0;
  int replays_awaited = 0;
  // Frames that wait for a commit that has not begun, and for the one under way.
  std::string unsealed;
  std::string sealed;
};

// A room's viewers, and what they are about to be told. Nothing reaches a socket except through
// `release`, which the room calls only when all that the frames speak of is on disk.
class Audience {
 public:
  // An earlier socket of the same client is shown out.
  void add(std::shared_ptr<Viewer> viewer);
  void remove(const Viewer& viewer);
  // Closes every socket of the account, and drops what was waiting for them.
  void dismiss(const std::string& account_id, const v1::Error& error);
  bool includes(const std::string& account_id) const;
  bool contains(const Viewer& viewer) const;
  const std::vector<std::shared_ptr<Viewer>>& viewers() const { return viewers_; }

  static void tell(Viewer& viewer, const std::string& frame) { viewer.unsealed += frame; }
  static void tell(Viewer& viewer, const v1::ServerMessage& message);
  // Encodes it once, however many share the view.
  void tell_view(ViewIndex view, const v1::ServerMessage& message);
  bool is_watching(ViewIndex view) const;

  // Sets aside all that has been told so far, for the next `release`.
  void seal();
  void release();

  // Drops all that is waiting, and closes every socket after that one frame.
  void dismiss_all(const std::string& frame, Closing why);

 private:
  std::vector<std::shared_ptr<Viewer>> viewers_;
};

}  // namespace guandu::server

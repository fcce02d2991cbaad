#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "server/rooms/room.hpp"

namespace guandu::sim {

// A command that the server has been handed, and has yet to answer.
struct Delivery {
  // Its receipt was on disk when it came.
  bool is_repeat = false;
  std::uint32_t last_stored = 0;
  // Unset until they are known.
  std::optional<bool> changed_the_room;
  std::optional<bool> should_change_nothing;
};

// All that one socket has been sent, whether or not it has arrived.
struct Screen {
  // Empty for the lobby.
  std::string room_id;
  std::string instance;
  v1::Account account;
  // The snapshot, with every diff applied.
  v1::Snapshot view;
  // Whose versions those are: a side's, a conquest's seat's, or the onlookers'.
  std::size_t viewpoint = 0;
  std::set<std::string> chat_lines;
  // By request id.
  std::map<std::uint32_t, Delivery> deliveries;
  std::map<std::uint32_t, std::string> request_keys;
  std::weak_ptr<server::Room> live_room;

  const v1::Seating& seating() const {
    if (view.has_battle()) return view.battle().seating();
    return view.has_save() ? view.save().seating() : view.conquest().seating();
  }
  std::string name() const { return instance.empty() ? "lobby of " + account.name() : instance; }
};

// What the room in memory would show now, stored or not. Unset once it has been dropped.
std::optional<v1::Snapshot> peek(const Screen& screen);

}  // namespace guandu::sim

// A game in progress on a live server, with sockets for an input to speak on.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tests/fuzz/server/step.hpp"
#include "tests/server/rig/client.hpp"

namespace guandu::fuzz {

// The digits of steps. Any other is a socket that has not said Hello.
enum Sender : std::uint8_t { host_in_room, guest_in_room, onlooker, host_in_lobby, guest_in_lobby };

inline constexpr std::array<std::string_view, 8> scene_names{"table", "duel",  "fog",   "stealth",
                                                             "camp",  "field", "realm", "war"};
// Text that stands for what is drawn anew for each scene.
inline constexpr std::array<std::string_view, 6> placeholders{"$token", "$host",       "$guest",
                                                              "$room",  "$invitation", "$line"};

const pack::Files& scene_files();

class Scene {
 public:
  // An unknown name gives the first.
  Scene(test::Rig& rig, std::string_view name);

  // Each of these throws if the server misbehaves. True if a request was granted.
  bool take(const Step& step);
  // Every view, as its diffs have left it, is what a snapshot shows.
  void check_views();

  const std::string& room_id() const { return clients_.front()->room_id(); }

 private:
  void open(const std::string& request, bool with_guest);
  void begin_battle();
  void march();
  bool send(test::Client& client, v1::ClientMessage message);
  void send_as_stranger(const v1::ClientMessage& message, bool to_room);
  void fill_in(google::protobuf::Message& message) const;
  test::Client* client_for(int digit);

  test::Rig& rig_;
  test::Guest host_{rig_, "Ana"};
  test::Guest guest_{rig_, "Bo"};
  test::Guest onlooker_{rig_, "Cy"};
  v1::RoomFound room_;
  // In the room, by Sender.
  std::vector<std::unique_ptr<test::Client>> clients_;
  bool names_changed_ = false;
};

}  // namespace guandu::fuzz

#pragma once

#include <google/protobuf/text_format.h>

#include <cstdint>
#include <deque>
#include <stdexcept>
#include <string>

#include "guandu/v1/wire.pb.h"
#include "tests/process/harness/server.hpp"
#include "tests/process/harness/sockets.hpp"

namespace guandu::test {

// A message from protobuf's text format.
template <typename Message>
Message proto(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) {
    throw std::invalid_argument("not a " + message.GetTypeName() + ": " + text);
  }
  return message;
}

// Speaks the protocol one step at a time and, unlike the SDK, never mends anything.
class Client {
 public:
  // The lobby, or with `room_id` a room. Sends nothing yet.
  explicit Client(const Server& server, const std::string& room_id = "",
                  const std::string& route = "");
  explicit Client(WebSocket socket) : socket_(std::move(socket)) {}

  WebSocket& socket() { return socket_; }
  const v1::Snapshot& snapshot() const { return view_; }
  const v1::BattleView& view() const { return view_.battle(); }
  const v1::Presence& presence() const { return presence_; }

  // Requests are ClientMessages in text format. Returns the request's id.
  std::uint32_t post(const std::string& request);
  // Reads on, keeping the view current. Throws if the socket ends first.
  v1::ServerMessage next();
  v1::ServerMessage answer(std::uint32_t request_id);
  v1::ServerMessage ask(const std::string& request) { return answer(post(request)); }
  v1::Error next_error();
  // Reads to the end of the socket.
  int close_code();

  // Numbers a Command given in text format, and names the view's decision.
  std::uint32_t post_command(const std::string& command);
  // The rejection's code; empty if accepted.
  std::string command(const std::string& command);
  // Brings the view level with all that the room has accepted so far.
  void catch_up() { ask("danger {}"); }

 private:
  void follow(const v1::ServerMessage& message);

  WebSocket socket_;
  std::deque<v1::ServerMessage> unread_;
  v1::Snapshot view_;
  v1::Presence presence_;
  std::uint32_t last_request_id_ = 0;
  std::uint32_t last_sequence_ = 0;
};

// A new guest, with a lobby socket.
struct Guest {
  explicit Guest(const Server& server, const std::string& name = "");

  // The catalog's first, with TableSettings in text format.
  v1::RoomFound create_skirmish(const std::string& settings = "");
  // Returns once the snapshot is in, having followed any redirect. Each is a new instance unless
  // one is named.
  Client join(const Server& server, const v1::RoomFound& room, std::string instance = "") const;

  Client lobby;
  v1::Welcome welcome;
};

// Two guests in a skirmish whose first phase, the host's, has just begun.
struct Duel {
  explicit Duel(const Server& server);

  // Each side ends a phase, and the turn has to advance for both.
  void play_a_turn();

  Guest host;
  Guest guest;
  v1::RoomFound room;
  Client west;
  Client east;
};

// The viewer's first unit that can still act; 0 if there is none.
std::uint32_t idle_unit(const v1::BattleView& view);
// A Command in text format.
std::string wait_order(std::uint32_t unit_id);
inline const char* const end_phase = "battle { end_phase {} }";

}  // namespace guandu::test

#pragma once

#include <deque>
#include <string>

#include "guandu/v1/wire.pb.h"
#include "tests/neighbours/street/line.hpp"

namespace guandu::test {

// Speaks the protocol over a line, one step at a time and on any thread.
class Caller {
 public:
  // To the lobby, or with `room_id` to a room. Returns after the upgrade.
  Caller(std::uint16_t port, House from, const std::string& room_id = "");

  Line& line() { return line_; }
  const v1::Snapshot& snapshot() const { return view_; }
  const v1::BattleView& view() const { return view_.battle(); }
  std::int64_t pongs() const { return pongs_; }

  // Reads on, keeping a battle's view current.
  v1::ServerMessage next();
  // Reads what has come, without waiting.
  void skim();
  // Both throw if it is refused. Text is a ClientMessage in text format.
  v1::ServerMessage ask(v1::ClientMessage request);
  v1::ServerMessage ask(const std::string& text);
  // Numbers it, and names the view's decision. Text is a Command.
  void command(v1::Command command);
  void command(const std::string& text);

 private:
  void unpack();

  Line line_;
  std::string bytes_;
  std::deque<v1::ServerMessage> unread_;
  v1::Snapshot view_;
  std::int64_t pongs_ = 0;
  std::uint32_t last_request_id_ = 0;
  std::uint32_t last_sequence_ = 0;
};

// A new guest at one address.
class Resident {
 public:
  Resident(std::uint16_t port, House house);

  House house() const { return house_; }
  const std::string& token() const { return token_; }
  Caller lobby() const;
  // Returns once the snapshot is in.
  Caller join(const v1::RoomFound& room) const;
  // `more` is the rest of a CreateSkirmish.
  v1::RoomFound create_skirmish(const std::string& more = "") const;
  v1::RoomFound create_playtest(const std::string& scenario) const;

 private:
  std::uint16_t port_;
  House house_;
  std::string token_;
};

// Both are for a battle against the computer. The second returns once that has played too.
void begin_fighting(Caller& player);
void play_first_turn(Caller& player);

// Another each time, for a request or an instance.
std::string fresh_key();
// A ClientMessage in text format, as a frame.
std::string framed(const std::string& text);
std::string socket_target(const std::string& room_id);

}  // namespace guandu::test

#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tests/sim/core/crowd/visit.hpp"

namespace guandu::sim {

// A guest with a lobby socket, and a client in each room that it knows of.
class Person {
 public:
  Person(Scene& scene, const std::string& name);

  // A request that makes a room, or seeks one.
  void intend(v1::ClientMessage request);
  // Each of its clients may take a turn. False if none had anything to do.
  bool act();

 private:
  bool act_in_lobby();
  void look_round_the_lobby();
  void follow_leads();
  void visit(const std::string& room_id, bool wants_a_seat);
  void hear(const v1::ServerMessage& message);

  Scene& scene_;
  std::string name_;
  Line lobby_;
  std::deque<v1::ClientMessage> intentions_;
  // A ticket lasts as long as the socket that asked for it.
  std::optional<v1::ClientMessage> wanted_match_;
  int socket_with_ticket_ = 0;
  std::set<std::string> known_rooms_;
  std::set<std::string> own_rooms_;
  std::deque<Visit> visits_;
};

}  // namespace guandu::sim

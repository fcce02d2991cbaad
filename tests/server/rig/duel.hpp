#pragma once

#include <memory>
#include <string>

#include "tests/server/rig/client.hpp"

namespace guandu::test {

// Two people at a skirmish's table. Ana made it, and plays first.
struct Duel {
  // `settings` are in text format.
  Duel(Rig& on, const std::string& settings, const std::string& scenario_id = "guandu_plain");

  // Both say that they are ready.
  void begin();
  // The bot chooses the orders of whoever is awaited, until that turn number or the end.
  void play_until_turn(int turn) const;
  // As Ana's side sees it.
  const v1::Table& table() const;
  const v1::Flow& flow() const;
  // On the clock of a team, running or not, by the server's time.
  std::int64_t seconds_left(v1::Team team) const;

  Rig& rig;
  Guest ana{rig, "Ana"};
  Guest bo{rig, "Bo"};
  v1::RoomFound room;
  std::unique_ptr<Client> first;
  std::unique_ptr<Client> second;
};

// Both queue, and the room that they are given is returned.
std::string match_up(Guest& one, Guest& other,
                     const std::string& queue = "scenario_id: 'guandu_plain'");

}  // namespace guandu::test

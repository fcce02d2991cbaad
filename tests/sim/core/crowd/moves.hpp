// What a person in a room might do next.
#pragma once

#include <optional>

#include "tests/sim/core/crowd/scene.hpp"

namespace guandu::sim {

struct Player {
  Scene& scene;
  const Screen& screen;
  // Null for somebody who is watching.
  const v1::Seat* seat;
  bool wants_a_seat;
};

// These are mostly legal, and bring the game on. They leave sequence and decision to the caller.
using Move = std::optional<v1::Command>;
Move move_in_battle(const Player& player);
Move move_in_camp(const Player& player);
Move move_in_conquest(const Player& player);

// Of any kind, for any room, from any seat.
v1::Command wild_command(const Player& player);
// A query, or a line of chat. `key` has not been used before.
v1::ClientMessage small_talk(const Player& player, const std::string& key);

// Of these, too, the legal are only a share.
v1::SaveCommand any_camp_order(const v1::SaveView& view, Chance& chance);
v1::ConquestCommand any_conquest_order(const v1::ConquestView& view, Chance& chance);
v1::Command any_table_command(Chance& chance);

inline v1::Command taking_a_seat() {
  v1::Command command;
  command.mutable_take_seat();
  return command;
}

inline v1::Command leaving_the_seat() {
  v1::Command command;
  command.mutable_leave_seat();
  return command;
}

}  // namespace guandu::sim

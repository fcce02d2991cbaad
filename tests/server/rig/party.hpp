#pragma once

#include <memory>

#include "shared/battle/state.hpp"
#include "tests/server/rig/client.hpp"

namespace guandu::test {

// The battle as the database has it.
battle::State stored_battle(const Rig& rig, const std::string& battle_id);

// Two players in one campaign.
struct Party {
  explicit Party(Rig& on);

  // Starts a scenario, the current one by default, and takes both players to the field.
  void march(const std::string& scenario_id = "");
  // The bot chooses every order, and each is checked against a copy of the battle played here.
  // Stops at the end of the battle, or when `stop_before` says so of the state that an order gives.
  void fight(const std::function<bool(const battle::State&)>& stop_before = {});
  // Waits out the rewards and the months.
  void return_to_camp();
  void win_next_battle();

  Rig& rig;
  Guest host{rig, "Host"};
  Guest ally{rig, "Ally"};
  v1::RoomFound room = host.new_campaign();
  std::unique_ptr<Client> host_camp = host.enter(room.room_id());
  std::unique_ptr<Client> ally_camp = ally.sit_down(room);
  std::unique_ptr<Client> host_field;
  std::unique_ptr<Client> ally_field;
  // The order that `fight` stopped before.
  std::optional<battle::Command> withheld;
};

}  // namespace guandu::test

#include "proto/codec/orders.hpp"
#include "tests/sim/core/crowd/moves.hpp"

namespace guandu::sim {

v1::Command wild_command(const Player& player) {
  Chance& chance = player.scene.chance;
  const v1::Snapshot& view = player.screen.view;
  v1::Command command;
  if (chance.one_in(20)) return command;
  if (chance.one_in(4)) return any_table_command(chance);
  const bool is_misplaced = chance.one_in(10);
  if (view.has_battle() && !is_misplaced) {
    const TrueBattle& battle = player.scene.truth.battles().at(player.screen.room_id);
    // With true ids, which name units that the sender has never met.
    *command.mutable_battle() = codec::encode_order(chance.wild_command(battle.state()).order);
  } else if (view.has_conquest() != is_misplaced) {
    *command.mutable_conquest() = any_conquest_order(view.conquest(), chance);
  } else {
    *command.mutable_save() = any_camp_order(view.save(), chance);
  }
  return command;
}

v1::ClientMessage small_talk(const Player& player, const std::string& key) {
  Chance& chance = player.scene.chance;
  const v1::Snapshot& view = player.screen.view;
  v1::ClientMessage message;
  if (chance.one_in(3)) {
    message.mutable_say()->set_key(key);
    message.mutable_say()->set_text("line " + key);
    message.mutable_say()->set_team(chance.one_in(2));
  } else if (view.has_save()) {
    message.mutable_export_save();
  } else if (view.has_conquest()) {
    message.mutable_chronicle()->set_before_id(chance.below(9));
  } else if (chance.one_in(5)) {
    message.mutable_replay()->set_side(static_cast<v1::Team>(chance.below(3)));
    message.mutable_replay()->set_from_version(chance.below(static_cast<int>(view.version())));
  } else if (chance.one_in(3)) {
    message.mutable_forecast()->set_unit_id(chance.below(5));
    message.mutable_forecast()->set_target_id(chance.below(5));
  } else {
    message.mutable_options()->set_unit_id(chance.below(6));
  }
  return message;
}

}  // namespace guandu::sim

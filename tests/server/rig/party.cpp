#include "tests/server/rig/party.hpp"

#include <gtest/gtest.h>

#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_view.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/battle/play.hpp"
#include "storage/archive.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {

battle::State stored_battle(const Rig& rig, const std::string& battle_id) {
  storage::Archive archive(rig.database());
  const storage::ArchivedBattle battle = archive.battle(battle_id);
  const bool current = battle.pack_hash == rig.pack()->hash;
  return codec::from_record(
      battle.current.record,
      current ? rig.pack() : pack::load_pinned(archive.pack(battle.pack_hash)).pack);
}

Party::Party(Rig& on) : rig(on) { host_camp->catch_up(); }

void Party::march(const std::string& scenario_id) {
  host_camp->catch_up();
  const std::string id =
      scenario_id.empty() ? host_camp->save().briefing().scenario_id() : scenario_id;
  ASSERT_EQ(host_camp->command("save { start_battle { scenario_id: '" + id + "' } }"), "");
  const std::string battle_id = host_camp->save().status().battle_id();
  host_field = host.enter(battle_id);
  ally_field = ally.enter(battle_id);
  ally_field->catch_up();
}

void Party::fight(const std::function<bool(const battle::State&)>& stop_before) {
  host_field->catch_up();
  battle::State copy = stored_battle(rig, host_field->room_id());
  while (copy.flow.stage != battle::Stage::finished) {
    const battle::Command command = ai::next_in_self_play(copy);
    const SeatId seat = command.seat;
    ASSERT_TRUE(battle::play(copy, command));
    if (team_of(seat) == Team::enemy || std::holds_alternative<battle::Tick>(command.order))
      continue;
    if (stop_before && stop_before(copy)) {
      withheld = command;
      return;
    }
    Client& player = number_of(seat) == 0 ? *host_field : *ally_field;
    player.catch_up();
    ASSERT_EQ(player.order(command.order), "");
  }
  host_field->catch_up();
  v1::BattleView expected = codec::snapshot_of({copy, Team::player});
  *expected.mutable_info() = host_field->battle().info();
  *expected.mutable_seating() = host_field->battle().seating();
  EXPECT_TRUE(same(host_field->battle(), expected));
}

void Party::return_to_camp() {
  host_camp->catch_up();
  // A wake-up that was lost is made good by the next sweep.
  for (int sweeps = 0; sweeps < 20 && !host_camp->save().status().battle_id().empty(); ++sweeps) {
    rig.scheduler().advance(server::Milliseconds(5000));
    host_camp->catch_up();
  }
  ally_camp->catch_up();
  host_camp->catch_up();
}

void Party::win_next_battle() {
  march();
  fight();
  ASSERT_EQ(host_field->battle().flow().winner(), v1::TEAM_PLAYER);
  return_to_camp();
}

}  // namespace guandu::test

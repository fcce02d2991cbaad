#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "proto/codec/orders.hpp"
#include "server/admin/verify.hpp"
#include "shared/ai/planner.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

using nlohmann::json;

// The scout is shut in the west room, whose one door is in the south-east corner.
json cellar(const char* turn_order) {
  json scenario = json::parse(R"({
    "id": "cellar", "name": "Cellar", "mode": "skirmish",
    "rules": {"stealth": true, "fog": true, "emergency_turns": true},
    "map": {
      "rows": ["PPPPPPPPPP", "PPPPPPPPPP", "PPPPPPPPPP", "PPPPPPPPPP"],
      "rooms": [{"id": "west", "rect": [0, 0, 4, 4]}, {"id": "east", "rect": [4, 0, 6, 4]}],
      "openings": [[[3, 3], [4, 3]]]
    },
    "patrols": [{"id": "round", "nodes": [{"pos": [9, 0]}, {"pos": [6, 0], "facing": "north"}]}],
    "deployments": [
      {"unit_id": "guard", "class_id": "sentry", "team": "enemy", "pos": [9, 0],
       "ai": {"patrol": "round"}},
      {"unit_id": "scout", "class_id": "spy", "team": "player", "pos": [0, 0], "facing": "north"}
    ]})");
  scenario["rules"]["turn_order"] = turn_order;
  return scenario;
}

json with_other_secrets(json scenario) {
  json& units = scenario["deployments"];
  units[0]["pos"] = {8, 1};
  units[0]["initiative"] = 2;
  units.insert(units.begin(), json::parse(R"({"unit_id": "doorman", "class_id": "sentry",
    "team": "enemy", "pos": [5, 3], "facing": "east", "ai": {}})"));
  scenario["patrols"][0]["nodes"][1]["pos"] = {7, 1};
  scenario["traps"] = json::parse(R"([{"skill_id": "caltrops", "team": "enemy", "pos": [2, 0]}])");
  return scenario;
}

pack::Files pack_with(const json& scenario) {
  pack::Files files = small_pack_files();
  files["scenarios/cellar.json"] = scenario.dump();
  return files;
}

// A player against the computer, and an onlooker.
struct Table {
  explicit Table(const json& scenario) : rig(1, pack_with(scenario)) {}

  void play_unseen() {
    for (int turn = 0; turn < 6; ++turn) {
      for (const char* request : {"options { unit_id: 1 }", "options { unit_id: 2 }", "danger {}",
                                  "forecast { unit_id: 1 target_id: 2 from { x: 3 } }"}) {
        player->ask(request);
      }
      player->command("battle { attack { unit_id: 1 target_id: 2 } }");
      player->command("battle { move { unit_id: 1 to { y: " + std::to_string(turn % 2) + " } } }");
      player->command("battle { undo { unit_id: 1 } }");
      ASSERT_EQ(player->command("battle { end_phase {} }"), "");
      player->catch_up();
      if (turn == 3) rig.crash();
      player->catch_up();
      onlooker->catch_up();
    }
  }

  Rig rig;
  Guest host{rig, "Host"};
  Guest visitor{rig, "Visitor"};
  v1::RoomFound room = host.ask(
                               "create_skirmish { request_key: 'k' scenario_id: 'cellar' "
                               "against_computer: true }")
                           .room();
  std::unique_ptr<Client> player = host.enter(room.room_id());
  std::unique_ptr<Client> onlooker = visitor.enter(room.room_id(), room.invitation());
};

std::string bytes_sent_to(const Client& client) {
  std::string bytes;
  for (const v1::ServerMessage& message : client.received()) bytes += message.SerializeAsString();
  return bytes;
}

class FoggedRoom : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(TurnOrders, FoggedRoom, testing::Values("phases", "ctr"));

TEST_P(FoggedRoom, SendsTheSameBytesWhateverIsHiddenUntilAMoveMakesContact) {
  Table one(cellar(GetParam()));
  Table other(with_other_secrets(cellar(GetParam())));
  for (Table* table : {&one, &other}) table->play_unseen();
  ASSERT_GT(one.player->view().version(), 10U);
  ASSERT_NE(one.rig.sql("SELECT count(*) FROM journal"), "0");
  EXPECT_TRUE(bytes_sent_to(*one.player) == bytes_sent_to(*other.player));
  EXPECT_TRUE(bytes_sent_to(*one.onlooker) == bytes_sent_to(*other.onlooker));

  for (Table* table : {&one, &other}) {
    ASSERT_EQ(table->player->command("battle { move { unit_id: 1 to { x: 2 } } }"), "");
  }
  EXPECT_GT(one.player->battle().units(0).hp(), other.player->battle().units(0).hp());
}

TEST_P(FoggedRoom, ShowsAnOnlookerNoUnitAndNobodyTheSeed) {
  Table table(cellar(GetParam()));
  table.play_unseen();
  EXPECT_THAT(table.onlooker->battle().units(), testing::IsEmpty());
  EXPECT_EQ(table.onlooker->battle().flow().turn(), table.player->battle().flow().turn());
  const Seed seed = stored_battle(table.rig, table.room.room_id()).origin.seed;
  for (const Client* client : {table.player.get(), table.onlooker.get()}) {
    EXPECT_EQ(bytes_sent_to(*client).find(std::string(seed.begin(), seed.begin() + 8)),
              std::string::npos);
  }
}

TEST(Infiltration, IsWonThroughCrashesAndEveryDiffIsExact) {
  Rig rig;
  Guest host(rig, "Host");
  const v1::RoomFound save =
      host.ask("create_save { request_key: 'k' campaign_id: 'infiltration' }").room();
  const auto camp = host.enter(save.room_id());
  ASSERT_EQ(camp->command("save { start_battle { scenario_id: 'infiltration_001' } }"), "");
  const auto field = host.enter(camp->save().status().battle_id());
  rig.strike_now_and_then(150);
  for (field->catch_up(); field->battle().flow().stage() != v1::STAGE_FINISHED; field->catch_up()) {
    ASSERT_TRUE(same(field->view(), field->fresh_snapshot()));
    const battle::State state = stored_battle(rig, field->room_id());
    const battle::View view(state, Team::player);
    v1::Command command;
    *command.mutable_battle() = codec::encode_order(view, ai::next_command(view, SeatId{0}).order);
    ASSERT_EQ(field->command(command), "");
  }
  EXPECT_EQ(field->battle().flow().winner(), v1::TEAM_PLAYER);
  EXPECT_GT(rig.faults_struck(), 3);
  EXPECT_THAT(admin::verify(rig.database()).problems, testing::IsEmpty());
}

}  // namespace
}  // namespace guandu::test

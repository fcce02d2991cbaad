#include <gmock/gmock.h>

#include "proto/codec/orders.hpp"
#include "server/admin/verify.hpp"
#include "tests/server/rig/duel.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/server/rig/rivals.hpp"
#include "tests/support/same.hpp"

namespace guandu::test {
namespace {

pack::Files replacing(pack::Files files, const std::string& from, const std::string& to) {
  int changes = 0;
  for (auto& [path, text] : files) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
      text.replace(at, from.size(), to);
      ++changes;
    }
  }
  EXPECT_GT(changes, 0) << from;
  return files;
}

// So that few months lie between the first two battles.
pack::Files hurried(pack::Files files) {
  std::string& second = files.at("scenarios/002_sishui_gate.json");
  second.replace(second.find("[190,"), 8, "[184, 7]");
  return files;
}

TEST(HungDisk, CostsAPlayerTwoSecondsAtMost) {
  Rig rig;
  Duel game(rig, "bank { seconds: 30 }");
  game.begin();
  rig.writer().pause(true);
  rig.pass_seconds(60);
  rig.writer().pause(false);
  ASSERT_EQ(game.flow().stage(), v1::STAGE_FIGHTING);
  const std::int64_t left = game.seconds_left(v1::TEAM_PLAYER);
  EXPECT_GE(left, 28);
  rig.pass_seconds(5);
  EXPECT_EQ(game.seconds_left(v1::TEAM_PLAYER), left - 5);
}

struct Drop {
  bool host = false;
  bool ally = false;
  bool at_victory = false;
};

// Gives the save, and who leads which unit in the next battle.
std::string win_despite(Drop drop) {
  Rig rig(1, hurried(small_pack_files()));
  Party party(rig);
  // For long enough that a room with nobody left in it is unloaded.
  const auto stay_away = [&] {
    for (Client* device : {party.host_camp.get(), party.host_field.get()}) {
      if (drop.host) device->link().cut();
    }
    for (Client* device : {party.ally_camp.get(), party.ally_field.get()}) {
      if (drop.ally) device->link().cut();
    }
    for (int minutes = 0; minutes < 3; ++minutes) rig.pass(std::chrono::minutes(1));
    EXPECT_EQ(rig.loaded_rooms() == 0, drop.host && drop.ally);
  };

  party.march();
  if (!drop.at_victory) stay_away();
  party.fight([](const battle::State& next) { return next.flow.winner.has_value(); });
  Client& victor = number_of(party.withheld->seat) == 0 ? *party.host_field : *party.ally_field;
  victor.catch_up();
  v1::Command blow;
  *blow.mutable_battle() = codec::encode_order(party.withheld->order);
  const v1::ClientMessage message = victor.prepare(blow);
  victor.link().to_server(message);
  rig.step();
  if (drop.at_victory) stay_away();
  EXPECT_FALSE(victor.ask(message).result().has_error());
  party.return_to_camp();
  EXPECT_EQ(party.ally_camp->save().status().gold(), 300);

  std::string outcome = rig.sql(
      "SELECT progress FROM save; SELECT number, arrival, name FROM seat "
      "JOIN account ON id = account_id WHERE room_id IN (SELECT id FROM save)");
  party.march();
  for (const v1::Unit& unit : party.ally_field->battle().units())
    outcome += ' ' + unit.identity().name() + ':' + std::to_string(unit.seat());
  return outcome;
}

TEST(CoOpDrops, AtDeploymentOrAtVictoryChangeNeitherRosterNorOwnersNorGold) {
  const std::string undisturbed = win_despite({});
  EXPECT_THAT(undisturbed, testing::HasSubstr("Xiahou Dun:1"));
  for (const bool at_victory : {false, true}) {
    for (const auto& [host, ally] : {std::pair(true, false), {false, true}, {true, true}})
      EXPECT_EQ(win_despite({host, ally, at_victory}), undisturbed) << host << ally << at_victory;
  }
}

TEST(NewContent, WithATerrainRenamedAndAnItemGoneLeavesSavesConquestsAndReplaysAsTheyWere) {
  const pack::Files old_files = hurried(isle_files());
  Rig rig(1, old_files);
  Party party(rig);
  party.win_next_battle();
  const Rivals conquest(rig, "");
  const v1::Replay replay = party.host_field->ask("replay {}").replay();
  ASSERT_THAT(replay.DebugString(), testing::AllOf(testing::HasSubstr(R"("forest")"),
                                                   testing::HasSubstr("bronze_sword")));
  const v1::Snapshot realm = conquest.red->fresh_snapshot();
  const v1::SaveView camp = party.host_camp->save();
  ASSERT_EQ(camp.inventory().consumables(0).item().id(), "bean");

  pack::Files files = replacing(old_files, R"("forest")", R"("woods")");
  files = replacing(files, R"("bean")", R"("millet")");
  rig.change_content(replacing(files, R"("bonuses": {"atk": 3})", R"("bonuses": {"atk": 30})"));
  rig.crash();

  EXPECT_TRUE(same(party.host_field->ask("replay {}").replay(), replay));
  EXPECT_TRUE(same(conquest.red->fresh_snapshot(), realm));
  conquest.end_month();
  EXPECT_FALSE(same(conquest.view().status().date(), realm.conquest().status().date()));
  party.host_camp->catch_up();
  EXPECT_TRUE(same(party.host_camp->save().inventory(), camp.inventory()));
  EXPECT_TRUE(same(party.host_camp->save().armory(), camp.armory()));
  party.march();
  EXPECT_EQ(party.host_field->battle().flow().stage(), v1::STAGE_DEPLOYMENT);
  EXPECT_THAT(admin::verify(rig.database()).problems, testing::IsEmpty());
}

// A game under fog, in which each side moves its first few units in each phase.
struct Watched {
  explicit Watched(int units_moved) {
    game.begin();
    for (int phase = 0; phase < 4; ++phase) {
      Client& player = phase % 2 == 0 ? *game.first : *game.second;
      player.catch_up();
      for (int unit = 1; unit <= units_moved; ++unit) move(player, unit);
      pry();
      EXPECT_EQ(player.command("battle { end_phase {} }"), "");
      rig.settle();
    }
  }

  static void move(Client& player, int unit) {
    const v1::Options options =
        player.ask("options { unit_id: " + std::to_string(unit) + " }").options();
    ASSERT_FALSE(options.moves().empty());
    v1::Command command;
    v1::Move& move = *command.mutable_battle()->mutable_move();
    move.set_unit_id(unit);
    *move.mutable_to() = options.moves().rbegin()->cell();
    EXPECT_EQ(player.command(command), "");
  }

  void pry() const {
    for (int unit = 1; unit <= 10; ++unit) {
      onlooker->ask("options { unit_id: " + std::to_string(unit) + " }");
      onlooker->ask("forecast { unit_id: 1 target_id: " + std::to_string(unit) + " }");
    }
    for (const char* request : {"danger {}", "replay {}", "replay { side: TEAM_PLAYER }",
                                "replay { side: TEAM_ENEMY }", "replay { missed: true }"}) {
      onlooker->ask(request);
    }
    onlooker->command("take_seat {}");
    onlooker->connect();
  }

  std::string told() const {
    std::string text;
    for (const v1::ServerMessage& message : onlooker->received()) text += message.DebugString();
    return text;
  }

  Rig rig;
  Duel game{rig, "", "night_raid"};
  Guest cy{rig, "Cy"};
  std::unique_ptr<Client> onlooker = cy.enter(game.room.room_id(), game.room.invitation());
};

TEST(Onlooker, OfAGameUnderFogGetsTheSameAnswersAndReplaysWhateverTheSidesDo) {
  const Watched still(0);
  const Watched busy(3);
  ASSERT_FALSE(same(still.game.first->battle().units(0), busy.game.first->battle().units(0)));
  EXPECT_THAT(still.told(), testing::HasSubstr("replay {"));
  EXPECT_EQ(still.told(), busy.told());
}

}  // namespace
}  // namespace guandu::test

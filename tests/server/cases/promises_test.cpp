// The server's promises, on seeded games with seeded faults. Every client of the rig also checks,
// at each reconnection, that nothing it has seen was taken back.
#include <gmock/gmock.h>

#include <set>

#include "proto/codec/battle_records.hpp"
#include "proto/codec/orders.hpp"
#include "server/admin/verify.hpp"
#include "shared/battle/play.hpp"
#include "storage/archive.hpp"
#include "tests/server/rig/disk.hpp"
#include "tests/server/rig/party.hpp"
#include "tests/support/same.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

using testing::IsEmpty;

// A skirmish between two people with a third looking on, played at random from query answers.
struct Duel {
  explicit Duel(int seed) : rig(seed) { ready(); }

  void ready() const {
    first->catch_up();
    EXPECT_EQ(first->order(battle::EndPhase{}), "");
    EXPECT_EQ(second->order(battle::EndPhase{}), "");
  }

  int below(int limit) { return rig.scheduler().below(limit); }
  UnitId any_unit() { return static_cast<UnitId>(below(26)); }

  Client& acting() const {
    first->catch_up();
    Client& player = first->battle().flow().acting() == v1::TEAM_PLAYER ? *first : *second;
    player.catch_up();
    return player;
  }

  battle::Order likely_order(Client& player) {
    const auto& units = player.battle().units();
    const bool left_side = &player == first.get();
    const v1::Unit& unit = units[below(units.size() / 2) + (left_side ? 0 : units.size() / 2)];
    const UnitId id{unit.id()};
    const v1::Options options =
        player.ask("options { unit_id: " + std::to_string(unit.id()) + " }").options();
    if (!options.attack_target_ids().empty())
      return battle::Attack{id, UnitId{options.attack_target_ids(0)}};
    if (below(8) == 0) return battle::Undo{UnitId{player.battle().flow().undo_unit_id()}};
    if (options.moves().empty())
      return below(2) == 0 ? battle::Order(battle::EndPhase{}) : battle::Wait{id};
    const auto nearness = [](const v1::Destination& move) { return std::abs(move.cell().x() - 8); };
    const auto nearest = std::min_element(
        options.moves().begin(), options.moves().end(),
        [&](const auto& left, const auto& right) { return nearness(left) < nearness(right); });
    return battle::Move{id, codec::from_proto(nearest->cell())};
  }

  battle::Order wild_order() {
    const Cell cell{below(20) - 2, below(16) - 2};
    const std::array<battle::Order, 8> orders{
        battle::Move{any_unit(), cell},
        battle::Attack{any_unit(), any_unit()},
        battle::UseSkill{any_unit(), "fire_tactic", any_unit()},
        battle::UseItem{any_unit(), "bean", any_unit()},
        battle::Equip{any_unit(), Slot::weapon, Serial{3}},
        battle::Place{any_unit(), cell},
        battle::HandOver{any_unit(), static_cast<SeatId>(below(10))},
        battle::Undo{any_unit()}};
    return orders[below(static_cast<int>(orders.size()))];
  }

  std::array<Client*, 3> viewers() const { return {first.get(), second.get(), onlooker.get()}; }

  Rig rig;
  Guest ann{rig, "First"};
  Guest bo{rig, "Second"};
  Guest cy{rig, "Onlooker"};
  v1::RoomFound room = ann.new_skirmish();
  std::unique_ptr<Client> first = ann.enter(room.room_id());
  std::unique_ptr<Client> second = bo.sit_down(room);
  std::unique_ptr<Client> onlooker = cy.enter(room.room_id(), room.invitation());
};

class Seeded : public testing::TestWithParam<int> {};

TEST_P(Seeded, ARejectionHasACodeAndChangesNothingForAnybody) {
  Duel duel(GetParam());
  std::set<std::string> codes;
  for (int round = 0; round < 40; ++round) {
    Client& player = duel.acting();
    player.order(duel.likely_order(player));
    duel.rig.settle();
    const battle::State before = stored_battle(duel.rig, duel.room.room_id());
    const auto heard = [&] {
      std::vector<std::size_t> counts;
      for (const Client* viewer : duel.viewers()) counts.push_back(viewer->received().size());
      return counts;
    };
    std::vector<std::size_t> expected = heard();
    const int commits = commits_so_far();

    const int sender = duel.below(3);
    const std::string code = duel.viewers()[sender]->order(duel.wild_order());
    duel.rig.settle();
    if (code.empty()) continue;
    codes.insert(code);
    ++expected[sender];
    EXPECT_EQ(heard(), expected) << "only the sender hears of " << code;
    EXPECT_EQ(commits_so_far(), commits);
    EXPECT_TRUE(stored_battle(duel.rig, duel.room.room_id()) == before) << code;
  }
  EXPECT_GE(codes.size(), 4U);
}

TEST_P(Seeded, AViewerJoiningAfterAnyCommandGetsASnapshotThatLaterDiffsApplyTo) {
  Duel duel(GetParam());
  std::unique_ptr<Client> latecomer;
  for (int round = 0; round < 40 && !HasFailure(); ++round) {
    Client& player = duel.acting();
    // The latecomer arrives while the command is somewhere on its way to the disk.
    v1::Command command;
    *command.mutable_battle() = codec::encode_order(duel.likely_order(player));
    player.link().to_server(player.prepare(command));
    auto arriving = duel.cy.enter(duel.room.room_id(), duel.room.invitation());
    duel.rig.settle();

    for (Client* viewer : duel.viewers())
      EXPECT_TRUE(same(viewer->view(), viewer->fresh_snapshot()));
    EXPECT_TRUE(same(arriving->view(), duel.onlooker->view()));
    if (latecomer) {
      EXPECT_TRUE(same(latecomer->view(), duel.onlooker->view()));
    }
    latecomer = std::move(arriving);
  }
  EXPECT_GT(duel.onlooker->view().version(), 25U);
}

TEST_P(Seeded, ThroughCrashesAndFailedCommitsTheJournalHoldsEachAcknowledgedCommandOnce) {
  Duel duel(GetParam());
  duel.rig.strike_now_and_then(40);
  std::vector<std::string> acknowledged;
  for (int round = 0; round < 80; ++round) {
    Client& player = duel.acting();
    if (player.battle().flow().stage() == v1::STAGE_FINISHED) break;
    const battle::Order order = duel.likely_order(player);
    if (player.order(order).empty())
      acknowledged.push_back(codec::encode_order(order).ShortDebugString());
  }
  duel.rig.strike_now_and_then(0);
  duel.rig.crash();
  for (Client* viewer : duel.viewers()) viewer->catch_up();
  EXPECT_GT(duel.rig.faults_struck(), 5);

  // Running the journal's commands again also has to give the stored battle, bit for bit.
  const storage::ArchivedBattle stored =
      storage::Archive(duel.rig.database()).battle(duel.room.room_id());
  battle::State rerun = codec::from_record(stored.opening, duel.rig.pack());
  std::vector<std::string> journalled;
  for (const v1::JournalEntry& entry : stored.entries) {
    if (!entry.command().has_battle()) continue;
    if (rerun.flow.stage == battle::Stage::fighting)
      journalled.push_back(entry.command().battle().ShortDebugString());
    ASSERT_TRUE(battle::play(rerun, {static_cast<SeatId>(entry.seat()), entry.command().decision(),
                                     codec::decode_order(entry.command().battle()).value()}));
  }
  EXPECT_EQ(journalled, acknowledged);
  EXPECT_TRUE(rerun == stored_battle(duel.rig, duel.room.room_id()));
  EXPECT_THAT(admin::verify(duel.rig.database()).problems, IsEmpty());
}

// All of a save that a player or an admin can see, apart from ids and counters.
std::string save_as_stored(const Rig& rig) {
  return rig.sql(
      "SELECT progress FROM save; SELECT id, year, month, text FROM history;"
      "SELECT state FROM world; SELECT count(*) FROM firing;"
      "SELECT id FROM event; SELECT count(*) FROM outbox; SELECT count(*) FROM battle;"
      "SELECT number, name FROM seat JOIN account ON id = account_id "
      "WHERE room_id IN (SELECT id FROM save)");
}

// Shops, wins the first battle and waits out its months, then goes far enough into the second
// for its reinforcements, and to its end.
std::string play_two_battles(int seed, int fault_rarity) {
  Rig rig(seed);
  Party party(rig);
  rig.strike_now_and_then(fault_rarity);
  party.win_next_battle();
  for (const char* item : {"bean", "bean", "iron_sword"}) {
    EXPECT_EQ(party.ally_camp->command(std::string("save { buy { item_id: '") + item + "' } }"),
              "");
  }
  party.march();
  party.fight();
  party.return_to_camp();
  rig.strike_now_and_then(0);
  fail_commits(0);
  party.return_to_camp();
  EXPECT_EQ(rig.faults_struck() > 10, fault_rarity > 0);
  EXPECT_THAT(admin::verify(rig.database()).problems, IsEmpty());
  return save_as_stored(rig);
}

TEST_P(Seeded, ACampaignPlayedThroughFaultsEndsExactlyLikeOnePlayedWithout) {
  static const std::string undisturbed = play_two_battles(0, 0);
  EXPECT_EQ(play_two_battles(GetParam(), 25), undisturbed);
}

INSTANTIATE_TEST_SUITE_P(Promises, Seeded, testing::Range(1, 1 + (3 * test_scale())));

// Not sampled but swept: the crash comes after 0 tasks, then after 1, and so on, from the winning
// blow through the reward to the first months.
TEST(Promises, ACrashAtEachStepAroundVictoryPaysTheRewardAndRunsEachMonthOnce) {
  pack::Files files = small_pack_files();
  std::string& second = files.at("scenarios/002_sishui_gate.json");
  second.replace(second.find("[190,"), 8, "[184, 7]");

  const auto play = [&](int steps_before_crash) {
    Rig rig(1, files);
    Party party(rig);
    party.march();
    party.fight([](const battle::State& next) { return next.flow.winner.has_value(); });
    Client& victor = number_of(party.withheld->seat) == 0 ? *party.host_field : *party.ally_field;
    victor.catch_up();
    v1::Command blow;
    *blow.mutable_battle() = codec::encode_order(party.withheld->order);
    const v1::ClientMessage message = victor.prepare(blow);

    victor.link().to_server(message);
    int steps = 0;
    while (steps < steps_before_crash && rig.step()) ++steps;
    rig.crash();
    EXPECT_FALSE(victor.ask(message).result().has_error());
    party.return_to_camp();
    EXPECT_EQ(party.ally_camp->save().status().gold(), 300);
    for (const std::string news : {"%takes%Yingchuan%", "%Chancellor of Jinan%"}) {
      EXPECT_EQ(rig.sql("SELECT count(*) FROM history WHERE text LIKE '" + news + "'"), "1");
    }
    return std::pair(steps, save_as_stored(rig));
  };
  const auto [steps_in_all, undisturbed] = play(1000);
  EXPECT_GT(steps_in_all, 15);
  for (int steps = 0; steps < steps_in_all; ++steps) {
    EXPECT_EQ(play(steps).second, undisturbed) << "crash after " << steps;
  }
}

TEST(Promises, NothingIsToldToAnybodyWhileItsCommitIsOutstanding) {
  Duel duel(1);
  Client& player = duel.acting();
  const std::size_t heard = player.received().size() + duel.second->received().size();
  const int frames = player.link().frames;
  duel.rig.writer().pause(true);

  player.link().to_server(player.prepare(text_as<v1::Command>("battle { wait { unit_id: 1 } }")));
  duel.rig.settle();
  duel.second->link().to_server(text_as<v1::ClientMessage>("options { unit_id: 1 }"));
  duel.rig.settle();
  EXPECT_EQ(player.received().size() + duel.second->received().size(), heard);

  duel.rig.writer().pause(false);
  duel.rig.settle();
  EXPECT_TRUE(player.received().back().has_result());
  EXPECT_EQ(player.link().frames, frames + 1) << "the result rides with the diff";
  EXPECT_TRUE(duel.second->received().back().has_options());
}

TEST(Promises, AFailedCommitPublishesNothingAndTheResendActsOnce) {
  Duel duel(1);
  Client& player = duel.acting();
  const std::uint32_t version = duel.second->view().version();
  const v1::ClientMessage wait =
      player.prepare(text_as<v1::Command>("battle { wait { unit_id: 1 } }"));
  fail_commits(1);
  player.link().to_server(wait);
  duel.rig.settle();
  EXPECT_EQ(player.received().back().error().code(), "storage_unavailable");
  EXPECT_EQ(player.link().closed_with, server::Closing::try_again);
  duel.second->catch_up();
  EXPECT_EQ(duel.second->view().version(), version);

  const v1::CommandResult result = player.ask(wait).result();
  EXPECT_FALSE(result.has_error());
  EXPECT_TRUE(same(player.ask(wait).result(), result));
  duel.second->catch_up();
  EXPECT_EQ(duel.second->view().version(), version + 1);
}

TEST(Promises, TheSeedIsInNoFrameOrExport) {
  Rig rig;
  Party party(rig);
  party.win_next_battle();
  party.host_camp->ask("export_save {}");
  const Seed seed = stored_battle(rig, party.host_field->room_id()).origin.seed;
  for (const Client* client :
       {party.host_field.get(), party.ally_field.get(), party.host_camp.get()}) {
    for (const v1::ServerMessage& message : client->received()) {
      EXPECT_EQ(message.SerializeAsString().find(std::string(seed.begin(), seed.begin() + 8)),
                std::string::npos);
    }
  }
}

}  // namespace
}  // namespace guandu::test

#include <gtest/gtest.h>

#include "clients/sdk/view.hpp"
#include "proto/codec/army_records.hpp"
#include "proto/codec/battle_records.hpp"
#include "proto/codec/battle_view.hpp"
#include "proto/codec/canonical.hpp"
#include "proto/codec/orders.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/battle/play.hpp"
#include "storage/records.hpp"
#include "tests/shared/fixtures/generator.hpp"
#include "tests/support/diffs.hpp"
#include "tests/support/same.hpp"
#include "tests/support/scale.hpp"

namespace guandu::test {
namespace {

constexpr std::array<std::optional<Team>, 3> viewers{Team::player, Team::enemy, std::nullopt};

// Calls `begin` with each generated battle, and what that returns after each accepted command.
template <typename Begin>
void for_generated_games(Begin begin) {
  int accepted = 0;
  for (int seed = 1; seed <= 18 * test_scale(); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Generator generator(seed);
    battle::State state = generator.any_battle();
    auto after_command = begin(state);
    for (int tries = 0; tries < 150 && state.flow.stage != battle::Stage::finished; ++tries) {
      const battle::Command command =
          generator.below(3) == 0 ? ai::next_in_self_play(state) : generator.likely_command(state);
      if (const auto step = battle::play(state, command)) {
        ++accepted;
        after_command(state, command, *step);
        if (testing::Test::HasFailure()) return;
      }
    }
  }
  EXPECT_GT(accepted, 500);
}

TEST(Diffs, ASnapshotPlusItsDiffsEqualsAFreshSnapshotForEveryViewer) {
  for_generated_games([](const battle::State& opening) {
    std::vector<v1::BattleView> held;
    held.reserve(viewers.size());
    for (const auto side : viewers) held.push_back(codec::snapshot_of({opening, side}));
    return [held](const battle::State& state, const battle::Command&,
                  const battle::Step& step) mutable {
      for (std::size_t index = 0; index < viewers.size(); ++index) {
        const battle::View view(state, viewers[index]);
        const v1::BattleView before = held[index];
        if (const auto diff = diff_of(view, step)) {
          sdk::apply(held[index], diff->battle());
          EXPECT_TRUE(!same(before, held[index]) || !diff->cues().empty()) << "a diff said nothing";
        }
        ASSERT_TRUE(same(held[index], codec::snapshot_of(view)));
      }
    };
  });
}

TEST(Diffs, NoViewDependsOnTheSeedOrOnTheOtherSidesSupplies) {
  for_generated_games([](const battle::State&) {
    return [](const battle::State& state, const battle::Command&, const battle::Step&) {
      battle::State twin = state;
      twin.origin.seed = numbered_seed(987654321);
      twin.supplies[index_of(Team::player)] = {};
      for (const auto side : {viewers[1], viewers[2]}) {
        ASSERT_TRUE(same(codec::snapshot_of({state, side}), codec::snapshot_of({twin, side})));
      }
    };
  });
}

TEST(Diffs, UnderFogAnOnlookerIsToldNoStoryLine) {
  Field field("A....b");
  field.scenario.rules.fog = true;
  field.on(on_entering({1, 0}), LogAction{"A twig snaps."});
  Game game = field.start();
  game.move('A', {1, 0});
  EXPECT_EQ(codec::snapshot_of(game.view(Team::enemy)).story().lines_size(), 1);
  EXPECT_EQ(codec::snapshot_of({game.state, std::nullopt}).story().lines_size(), 0);
  EXPECT_FALSE(diff_of({game.state, std::nullopt}, game.step));
}

TEST(Records, TheOpeningPlusTheJournalledChangesIsTheBattle) {
  for_generated_games([](const battle::State& opening) {
    return [record = codec::to_record(opening)](const battle::State& state,
                                                const battle::Command& command,
                                                const battle::Step& step) mutable {
      v1::JournalEntry stored;
      ASSERT_TRUE(stored.ParseFromString(codec::to_entry(command, step).SerializeAsString()));
      storage::patch(record, stored.changes());
      ASSERT_TRUE(codec::from_record(record, state.pack) == state);
    };
  });
}

TEST(Records, TheSeedPlusTheJournalledCommandsReproduceEveryEntry) {
  for_generated_games([](const battle::State& opening) {
    return [rerun = codec::from_record(codec::to_record(opening), opening.pack)](
               const battle::State&, const battle::Command& command,
               const battle::Step& step) mutable {
      const v1::JournalEntry entry = codec::to_entry(command, step);
      const battle::Command read = codec::command_of(entry, rerun).value();
      const auto again = battle::play(rerun, read);
      ASSERT_TRUE(again);
      ASSERT_TRUE(same(codec::to_entry(read, *again), entry));
    };
  });
}

TEST(Records, ABattleResultSurvivesItsLetter) {
  for_generated_games([](const battle::State&) {
    return [](const battle::State& state, const battle::Command&, const battle::Step&) {
      const campaign::BattleResult sent = campaign::result_of(state);
      const campaign::BattleResult read = codec::from_record(codec::to_record(sent));
      ASSERT_TRUE(read.won == sent.won && read.roster == sent.roster &&
                  read.owners == sent.owners && read.inventory == sent.inventory &&
                  read.advancements == sent.advancements);
    };
  });
}

TEST(Records, ARecordThatDoesNotFitItsPackIsRefused) {
  const battle::State state = Generator(1).new_battle();
  const auto refused = [&](auto damage) {
    v1::BattleRecord record = codec::to_record(state);
    damage(record);
    try {
      codec::from_record(record, state.pack);
    } catch (const std::exception&) {
      return true;
    }
    return false;
  };
  EXPECT_FALSE(refused([](v1::BattleRecord&) {}));
  EXPECT_TRUE(
      refused([](v1::BattleRecord& record) { record.mutable_origin()->set_scenario_id("x"); }));
  EXPECT_TRUE(
      refused([](v1::BattleRecord& record) { record.mutable_origin()->set_seed("short"); }));
  EXPECT_TRUE(refused([](v1::BattleRecord& record) { record.clear_flow(); }));
  EXPECT_TRUE(
      refused([](v1::BattleRecord& record) { record.mutable_flow()->set_active_unit_id(99); }));
  EXPECT_TRUE(refused([](v1::BattleRecord& record) { record.mutable_units(0)->clear_exposure(); }));
  EXPECT_TRUE(refused([](v1::BattleRecord& record) {
    record.mutable_units(0)->mutable_mind()->mutable_duty()->set_route(7);
  }));
  EXPECT_TRUE(refused([](v1::BattleRecord& record) {
    record.mutable_units(0)->mutable_status()->mutable_position()->set_x(500);
  }));
  EXPECT_TRUE(refused([](v1::BattleRecord& record) {
    record.mutable_units(0)->mutable_ability()->add_skills("no_such_skill");
  }));
}

TEST(Orders, ACommandThatLacksAPartIsNotGuessedAt) {
  v1::BattleCommand command;
  EXPECT_FALSE(codec::decode_order(command));
  command.mutable_move()->set_unit_id(1);
  EXPECT_FALSE(codec::decode_order(command));
  command.mutable_use_skill()->set_direction(v1::FACING_UNSPECIFIED);
  EXPECT_FALSE(codec::decode_order(command));
  command.mutable_equip()->set_slot(v1::SLOT_UNSPECIFIED);
  EXPECT_FALSE(codec::decode_order(command));
}

TEST(Orders, ASeatNumberDoesNotWrapRound) {
  v1::BattleCommand command;
  command.mutable_hand_over()->set_seat(257);
  EXPECT_GE(number_of(std::get<battle::HandOver>(codec::decode_order(command).value()).to),
            seat_count);
}

TEST(CanonicalText, ListsFieldsByNumberAndTellsZeroFromUnset) {
  v1::Unit unit;
  unit.set_hp(0);
  unit.set_id(7);
  unit.mutable_identity()->set_name("a;b");
  EXPECT_EQ(codec::canonical_text(unit), R"({1:7;2:{1:3"a;b;};6:0;})");
}

}  // namespace
}  // namespace guandu::test

#include "tests/twins/twins.hpp"

#include <gtest/gtest.h>

#include "proto/codec/battle_view.hpp"

namespace guandu::test {
namespace {

struct Veil {
  TurnOrder turn_order;
  bool fog;
};

class Twins : public testing::TestWithParam<Veil> {
 protected:
  static TwinRun play(int seed, const Wire& wire = {}) {
    ScenarioRules rules = Generator(-seed).any_rules();
    rules.turn_order = GetParam().turn_order;
    rules.fog = GetParam().fog;
    return play_twins(seed, rules, seed % 3 == 0 ? Team::enemy : Team::player, wire);
  }

  static bool finds_the_leak(const Wire& wire) {
    for (int seed = 1; seed <= 30; ++seed) {
      if (!play(seed, wire).leak.empty()) return true;
    }
    return false;
  }
};

INSTANTIATE_TEST_SUITE_P(Hidden, Twins,
                         testing::Values(Veil{TurnOrder::phases, true}, Veil{TurnOrder::ctr, true},
                                         Veil{TurnOrder::phases, false},
                                         Veil{TurnOrder::ctr, false}),
                         [](const testing::TestParamInfo<Veil>& veil) {
                           return std::string(veil.param.fog ? "Fog" : "Invisibility") +
                                  (veil.param.turn_order == TurnOrder::ctr ? "Counters" : "Phases");
                         });

TEST_P(Twins, TellTheViewerTheSameBytesBetweenContacts) {
  TwinRun all;
  for (int seed = 1; seed <= seed_count(30); ++seed) {
    const TwinRun run = play(seed);
    ASSERT_EQ(run.leak, "") << "seed " << seed << ", round " << run.rounds;
    all.rounds += run.rounds;
    all.rounds_with_a_foe_in_view += run.rounds_with_a_foe_in_view;
    all.secret_commands += run.secret_commands;
    all.rejections += run.rejections;
    all.rounds_past_contact += run.rounds_past_contact;
    all.rounds_with_a_met_foe_hidden += run.rounds_with_a_met_foe_hidden;
    all.partings += run.partings;
  }
  RecordProperty("rounds", all.rounds);
  RecordProperty("rounds_past_contact", all.rounds_past_contact);
  RecordProperty("rounds_with_a_met_foe_hidden", all.rounds_with_a_met_foe_hidden);
  EXPECT_GT(all.rounds, 400);
  EXPECT_GT(all.rounds_with_a_foe_in_view, 100);
  EXPECT_GT(all.secret_commands, 400);
  EXPECT_GT(all.rejections, 80);
  EXPECT_GT(all.partings, 5);
  EXPECT_GT(all.rounds_past_contact, 400);
  EXPECT_GT(all.rounds_with_a_met_foe_hidden, 20);
}

TEST_P(Twins, ShowUpAVersionThatCountsHiddenSteps) {
  Wire wire;
  wire.diff = [honest = wire.diff](const auto& state, auto side, const auto& step) {
    return honest(state, side, step).value_or(v1::Diff{});
  };
  EXPECT_TRUE(finds_the_leak(wire));
}

TEST_P(Twins, ShowUpAGapInTheUnitIds) {
  Wire wire;
  wire.snapshot = [](const battle::State& state, std::optional<Team> side) {
    const battle::View view(state, side);
    v1::BattleView snapshot = codec::snapshot_of(view);
    for (v1::Unit& unit : *snapshot.mutable_units()) {
      unit.set_id(static_cast<std::uint32_t>(view.id_behind(unit.id())));
    }
    return snapshot;
  };
  EXPECT_TRUE(finds_the_leak(wire));
}

// Only twins that are forked after contact can differ in such a foe.
TEST_P(Twins, ShowUpAFoeThatStaysOnShowOnceMet) {
  Wire wire;
  wire.snapshot = [](battle::State state, std::optional<Team> side) {
    for (battle::Unit& unit : state.units) {
      if (side && unit.exposure.aliases.at(index_of(*side)) != 0)
        unit.exposure.in_view.set(index_of(*side));
    }
    return codec::snapshot_of({state, side});
  };
  EXPECT_TRUE(finds_the_leak(wire));
}

TEST_P(Twins, ShowUpAPreviewThatKnowsOfHiddenFoes) {
  Wire wire;
  wire.answer = [honest = wire.answer](battle::State state, Team side, const auto& query) {
    for (battle::Unit& unit : state.units) unit.exposure.in_view = battle::everybody;
    return honest(state, side, query);
  };
  EXPECT_TRUE(finds_the_leak(wire));
}

}  // namespace
}  // namespace guandu::test

// The small pack's missions with walls and fog play as their briefings promise.
#include "sample.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/battle/play.hpp"
#include "shared/battle/queries.hpp"
#include "shared/grid/paths.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

std::shared_ptr<const Pack> missions() {
  static const auto pack = pack::load(small_pack_files()).pack;
  return pack;
}

// The spies are the test's to lead, and the guards the computer's.
class Granary {
 public:
  Granary() { let_guards_play(); }

  const battle::State& state() const { return state_; }
  const battle::Unit& spy() const { return state_.unit(state_.flow.soloist()); }
  bool is_over() const { return state_.flow.winner || state_.flow.turn > ai::turn_cap; }
  bool was_noticed() const { return noticed_; }

  std::vector<battle::Destination> moves() const {
    return battle::options_of({state_, Team::player}, seat, spy().id)->moves;
  }
  void move_to(Cell cell) { order(battle::Move{spy().id, cell}); }
  void end_turn() {
    if (contains(state_.map().exits, spy().position())) {
      order(battle::Escape{spy().id});
    } else {
      order(battle::Wait{spy().id});
    }
  }

 private:
  static constexpr SeatId seat = first_seat_of(Team::player);

  void play(const battle::Command& command) {
    const auto step = battle::play(state_, command);
    if (!step) throw std::runtime_error(std::string(reason_for(step.error()).code));
    for (const battle::Unit& unit : state_.units) {
      if (unit.team() == Team::enemy && !unit.mind.records.empty()) noticed_ = true;
    }
  }

  void order(const battle::Order& order) {
    play({seat, state_.flow.decision_of(Team::player), order});
    let_guards_play();
  }

  void let_guards_play() {
    while (!is_over() && (state_.flow.soloist() == UnitId::none || spy().team() == Team::enemy)) {
      play(ai::next_in_self_play(state_));
    }
  }

  battle::State state_ = ai::open_alone(missions(), "infiltration_001", numbered_seed(1));
  bool noticed_ = false;
};

TEST(Infiltration, TimingThePatrolsWinsWithNoGuardEverSuspecting) {
  struct Turn {
    std::string spy;
    std::vector<Cell> moves;
  };
  const std::vector<Turn> turns{
      {"scout", {{3, 1}, {5, 0}}},
      {"courier", {{3, 1}}},
      {"courier", {{4, 3}, {5, 5}}},
      {"scout", {{6, 0}, {7, 2}}},
      {"courier", {{6, 5}}},
      {"scout", {{7, 4}}},
      {"courier", {}},
      {"scout", {{7, 7}, {10, 7}}},
      {"courier", {{7, 6}, {9, 7}}},
      {"scout", {{11, 7}}},
      {"courier", {{9, 8}, {12, 8}}},
      {"scout", {}},
      {"scout", {{12, 5}, {12, 2}}},
      {"courier", {{12, 5}, {13, 3}}},
      {"scout", {{13, 1}}},
      {"courier", {{13, 1}}},
  };
  Granary granary;
  for (const Turn& turn : turns) {
    ASSERT_FALSE(granary.is_over());
    ASSERT_EQ(granary.spy().identity.key, turn.spy);
    for (const Cell cell : turn.moves) granary.move_to(cell);
    granary.end_turn();
  }
  EXPECT_EQ(granary.state().flow.winner, Team::player);
  EXPECT_FALSE(granary.was_noticed());
}

TEST(Infiltration, RunningStraightForTheGateGetsASpyShot) {
  Granary granary;
  const Map& map = granary.state().map();
  const Paths from_gate(entry_costs(map, "foot"), map.barriers, map.exits);
  const auto steps_left = [&](const battle::Destination& move) {
    return from_gate.cost_to(move.cell);
  };
  while (!granary.is_over()) {
    const auto moves = granary.moves();
    const auto best = std::ranges::min_element(moves, {}, steps_left);
    if (best != moves.end() && steps_left(*best) < from_gate.cost_to(granary.spy().position())) {
      granary.move_to(best->cell);
    } else {
      granary.end_turn();
    }
  }
  EXPECT_EQ(granary.state().flow.winner, Team::enemy);
}

TEST(Infiltration, TheBotCompletesTheCampaign) {
  const ai::CampaignRun run = ai::play_campaign(missions(), "infiltration", 1);
  EXPECT_TRUE(run.completed);
  EXPECT_EQ(run.chapters.at(0).attempts.size(), 1U);
}

TEST(NightRaid, OpensWithNeitherSideInViewAndTheSameGroundForBoth) {
  const battle::State state = ai::open_alone(missions(), "night_raid", numbered_seed(1));
  const Map& map = state.map();
  const auto opposite = [&](Cell cell) {
    return Cell{map.cells.width() - 1 - cell.x, map.cells.height() - 1 - cell.y};
  };
  for (const Cell cell : cells_around({}, {0, 99}, map.cells.width(), map.cells.height())) {
    EXPECT_EQ(map.terrain_at(cell).id, map.terrain_at(opposite(cell)).id);
    for (const Facing side : all_facings) {
      EXPECT_EQ(map.barriers.has_wall(cell, side),
                map.barriers.has_wall(opposite(cell), opposite_of(side)));
    }
  }
  ASSERT_EQ(state.units.size(), 10U);
  for (const battle::Unit& unit : state.units) {
    EXPECT_FALSE(unit.in_view_of(opponent_of(unit.team())));
    const battle::Unit* twin = state.unit_at(opposite(unit.position()));
    ASSERT_NE(twin, nullptr);
    EXPECT_EQ(twin->ability, unit.ability);
  }
}

TEST(NightRaid, BotsFindEachOtherAndFinish) {
  for (unsigned seed = 0; seed < 3; ++seed) {
    battle::State state = ai::open_alone(missions(), "night_raid", numbered_seed(seed));
    ai::play_out(state);
    EXPECT_TRUE(state.flow.winner) << seed;
  }
}

}  // namespace
}  // namespace guandu::test

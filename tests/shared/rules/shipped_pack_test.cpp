#include <gmock/gmock.h>

#include <set>
#include <stdexcept>

#include "shared/ai/planner.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/campaign/story.hpp"
#include "tests/shared/fixtures/field.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

std::shared_ptr<const Pack> shipped_pack() {
  static const pack::Loaded loaded = pack::load(read_pack_files(source_path("data")));
  for (const pack::Problem& problem : loaded.problems) ADD_FAILURE() << describe(problem);
  if (loaded.pack == nullptr) throw std::runtime_error("the shipped pack does not load");
  return loaded.pack;
}

Game shipped_battle(const std::string& scenario_id, int seed) {
  return {ai::open_alone(shipped_pack(), scenario_id, numbered_seed(static_cast<unsigned>(seed))),
          {}};
}

// Walks towards the nearest foe as the crow flies, and attacks whoever is in reach.
void blunder_ahead(Game& game, UnitId unit) {
  const auto options = [&] { return *battle::options_of(game.view(), host_seat, unit); };
  const auto gap = [&](const battle::Destination& move) {
    int nearest = 999;
    for (const battle::Unit& foe : game.state.units) {
      if (foe.team() != Team::enemy || !foe.fielded()) continue;
      nearest = std::min(nearest, distance(move.cell, foe.position()));
    }
    return nearest;
  };
  if (const auto before = options(); before.attack_targets.empty() && !before.moves.empty()) {
    game.send(host_seat, battle::Move{unit, std::ranges::min(before.moves, {}, gap).cell});
  }
  if (const auto after = options(); !after.attack_targets.empty()) {
    game.send(host_seat, battle::Attack{unit, after.attack_targets.front()});
  }
}

TEST(ShippedPack, TheFirstBattleIsWonByWalkingAtTheFoeWithNobodyLost) {
  for (int seed = 0; seed < seed_count(10); ++seed) {
    Game game = shipped_battle("001_yellow_turbans", seed);
    game.end_phase();
    while (!game.winner() && game.state.flow.turn <= 10) {
      for (const UnitId unit : {UnitId{1}, UnitId{2}}) {
        ASSERT_TRUE(game.state.unit(unit).fielded()) << seed;
        blunder_ahead(game, unit);
      }
      if (game.winner()) break;
      game.end_phase();
      for (const auto& command : ai::plan_turn(game.state, foe_seat)) {
        game.send(command.seat, command.order);
      }
    }
    EXPECT_EQ(game.winner(), Team::player) << seed;
  }
}

TEST(ShippedPack, TheBotFinishesTheCampaign) {
  for (int seed = 0; seed < seed_count(1); ++seed) {
    const auto run =
        ai::play_campaign(shipped_pack(), "cao_cao_campaign", static_cast<unsigned>(seed));
    EXPECT_TRUE(run.completed) << seed;
    EXPECT_EQ(run.progress.world.date, (Date{190, 4})) << seed;
  }
}

TEST(ShippedPack, EveryEventOfXingyangFiresOnOneBranchOrTheOther) {
  std::set<std::string> fired;
  for (const Choice& choice : shipped_pack()->scenarios.at("002_sishui_gate").choices) {
    battle::Origin origin = shipped_battle("003_xingyang_ambush", 0).state.origin;
    origin.flags = choice.set_flags;
    battle::State state = battle::open_battle(shipped_pack(), {.origin = origin});
    ai::play_out(state);
    fired.insert(state.story.fired_events.begin(), state.story.fired_events.end());
  }
  EXPECT_EQ(fired.size(), shipped_pack()->scenarios.at("003_xingyang_ambush").events.size());
}

TEST(ShippedPack, EveryEventRowFiresBeforeTheCampaignEnds) {
  const auto run = ai::play_campaign(shipped_pack(), "cao_cao_campaign", 1);
  for (const EventRow& row : run.coverage.silent_rows()) {
    // Officers who come of age later than that wait in rows too.
    EXPECT_THAT(row.actions, testing::HasSubstr("RegNPC")) << row.condition;
  }
  EXPECT_GT(run.coverage.actions().at("NoticeToHistoryLog"), 20);
}

TEST(ShippedPack, TheSkirmishLooksTheSameFromBothSides) {
  const Game game = shipped_battle("guandu_plain", 0);
  const Map& map = game.state.scenario->map;
  const auto opposite = [&](Cell cell) {
    return Cell{map.cells.width() - 1 - cell.x, map.cells.height() - 1 - cell.y};
  };
  for (const Cell cell : cells_around({0, 0}, {0, 999}, map.cells.width(), map.cells.height())) {
    EXPECT_EQ(map.terrain_at(cell).id, map.terrain_at(opposite(cell)).id);
  }
  EXPECT_EQ(game.state.units.size(), 24U);
  for (const battle::Unit& unit : game.state.units) {
    const battle::Unit* twin = game.view().unit_at(opposite(unit.position()));
    ASSERT_NE(twin, nullptr);
    EXPECT_NE(twin->team(), unit.team());
    EXPECT_EQ(twin->ability, unit.ability);
  }
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include <set>

#include "shared/ai/planner.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/grid/paths.hpp"
#include "shipped.hpp"
#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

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

TEST(ShippedPack, TheBotFinishesBothCampaigns) {
  const ai::CampaignRun run = ai::play_campaign(shipped_pack(), main_campaign, 1);
  EXPECT_TRUE(run.completed) << run.chapters.back().scenario_id;
  EXPECT_EQ(run.chapters.size(), 51U);
  EXPECT_EQ(run.progress.world.date.year, 222);

  const ai::CampaignRun missions = ai::play_campaign(shipped_pack(), "infiltration", 1);
  EXPECT_TRUE(missions.completed) << missions.chapters.back().scenario_id;
  EXPECT_GE(missions.chapters.size(), 5U);
}

bool is_won_by_a_rout(const Condition& victory) {
  return (victory.kind == ConditionKind::all_units_defeated && victory.units.unit_ids.empty() &&
          victory.units.officer_ids.empty()) ||
         (victory.parts.size() == 1 && is_won_by_a_rout(victory.parts.front()));
}

// More than talk, after the first turn has begun.
bool changes_the_battle(const ScenarioEvent& event) {
  const bool at_opening = event.when.kind == TriggerKind::battle_start ||
                          event.when.kind == TriggerKind::battle_begin || event.when.turn == 1;
  return !at_opening && std::ranges::any_of(event.actions, [](const ScenarioAction& action) {
    return !std::holds_alternative<LogAction>(action) &&
           !std::holds_alternative<DialogueAction>(action);
  });
}

bool has_an_event_that_follows_from(const Scenario& later, const Scenario& earlier) {
  return std::ranges::any_of(later.events, [&](const ScenarioEvent& event) {
    return std::ranges::any_of(earlier.choices, [&](const Choice& choice) {
      return std::ranges::any_of(choice.set_flags, [&](const auto& flag) {
        return event.when.campaign_flags.contains(flag.first);
      });
    });
  });
}

TEST(ShippedPack, TheCampaignIsVaried) {
  const std::shared_ptr<const Pack> pack = shipped_pack();
  std::vector<const Scenario*> battles;
  std::set<std::vector<std::uint16_t>> maps;
  std::set<std::string> joiners;
  for (const Chapter& chapter : pack->campaigns.at(main_campaign).chapters) {
    const Scenario& scenario = pack->scenarios.at(chapter.scenario_id);
    battles.push_back(&scenario);
    maps.insert(scenario.map.cells.values());
    joiners.insert(scenario.rewards.join_officers.begin(), scenario.rewards.join_officers.end());
    EXPECT_FALSE(scenario.briefing.lines.empty() || scenario.post_battle_dialogue.empty())
        << scenario.id;
  }
  const auto count = [&](auto holds) {
    return std::ranges::count_if(battles, [&](const Scenario* battle) { return holds(*battle); });
  };
  EXPECT_EQ(maps.size(), 51U);
  EXPECT_GE(joiners.size(), 20U);
  EXPECT_LE(count([](const Scenario& battle) { return is_won_by_a_rout(battle.victory); }), 17);
  EXPECT_GE(count([](const Scenario& battle) {
              return std::ranges::any_of(battle.events, changes_the_battle);
            }),
            26);
  EXPECT_GE(count([&](const Scenario& earlier) {
              return count([&](const Scenario& later) {
                       return has_an_event_that_follows_from(later, earlier);
                     }) > 0;
            }),
            12);
  EXPECT_GE(count([](const Scenario& battle) {
              return battle.interlude && !battle.interlude->battles.empty();
            }),
            5);
}

TEST(ShippedPack, TheSkirmishesIncludeCounterTurnsAndFog) {
  std::vector<ScenarioRules> rules;
  for (const auto& [id, scenario] : shipped_pack()->scenarios) {
    if (scenario.skirmish) rules.push_back(scenario.rules);
  }
  EXPECT_GE(rules.size(), 6U);
  EXPECT_TRUE(std::ranges::any_of(rules, &ScenarioRules::has_counters));
  EXPECT_TRUE(std::ranges::any_of(rules, &ScenarioRules::fog));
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

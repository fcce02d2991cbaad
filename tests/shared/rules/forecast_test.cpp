#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

// By the HP that attacker and target are left with.
using Odds = std::map<std::pair<int, int>, int>;

Odds odds_of(const battle::Forecast& forecast) {
  Odds odds;
  for (const battle::Outcome& outcome : forecast.outcomes) {
    odds[{outcome.unit_hp, outcome.target_hp}] += outcome.chance;
  }
  return odds;
}

// A hits 60% of the time for 3, and b counters 80% of the time for 2.
Field uncertain_fight(int attacker_hp, int target_hp) {
  Field field("Ab C#");
  field.paint({0, 0}, '^');
  field.paint({1, 0}, '^');
  field['A'].base[Stat::hp] = attacker_hp;
  field['b'].base[Stat::hp] = target_hp;
  field['b'].base[Stat::agility] = 15;
  return field;
}

TEST(Forecast, GivesTheChanceOfEachOutcome) {
  EXPECT_EQ(odds_of(uncertain_fight(30, 30).start().forecast('A', 'b')),
            (Odds{{{28, 27}, 4800}, {{30, 27}, 1200}, {{28, 30}, 3200}, {{30, 30}, 800}}));
}

TEST(Forecast, CountsTheCounterOnlyWhereTheTargetSurvives) {
  EXPECT_EQ(odds_of(uncertain_fight(2, 3).start().forecast('A', 'b')),
            (Odds{{{2, 0}, 6000}, {{0, 3}, 3200}, {{2, 3}, 800}}));
}

TEST(Forecast, ShowsNoCounterAfterACertainDefeat) {
  Field field = uncertain_fight(30, 3);
  field.make_every_blow_land();
  EXPECT_FALSE(field.start().forecast('A', 'b').exchange.counter);
}

TEST(Forecast, OfASkillHasOneOutcome) {
  Field field("A.b");
  field['A'].class_id = "mage";
  Game game = field.start();
  game.status('A').hp = 20;
  EXPECT_EQ(odds_of(game.forecast('A', 'b', "fire")), (Odds{{{20, 11}, 10000}}));
  EXPECT_EQ(odds_of(game.forecast('A', 'A', "mend")), (Odds{{{30, 30}, 10000}}));
}

TEST(Forecast, FromACellEqualsTheForecastAfterMovingThere) {
  Game game = Field("A.^b").start();
  const auto ahead = battle::forecast(game.view(), game.id('A'), game.id('b'), "", Cell{2, 0});
  game.move('A', {2, 0});
  EXPECT_EQ(odds_of(*ahead), odds_of(game.forecast('A', 'b')));
  EXPECT_EQ(ahead->exchange.counter->damage, 2);
}

TEST(Forecast, IsRefusedWhereTheMoveOrTheAttackWouldBe) {
  const Game game = Field("A....b").start();
  const auto refusal = [&](Cell from) {
    return battle::forecast(game.view(), game.id('A'), game.id('b'), "", from).error();
  };
  EXPECT_EQ(refusal({4, 0}), Rejection::unreachable);
  EXPECT_EQ(refusal({3, 0}), Rejection::out_of_range);
}

TEST(Forecast, OddsMatchManySeededFightsWhoeverCanFall) {
  const int fights = seed_count(1000);
  for (const auto& [attacker_hp, target_hp] : {std::pair{30, 30}, {2, 30}, {30, 3}, {2, 3}}) {
    const Game before = uncertain_fight(attacker_hp, target_hp).start();
    const Odds odds = odds_of(before.forecast('A', 'b'));
    Odds seen;
    for (int fight = 0; fight < fights; ++fight) {
      Game game = before;
      game.state.origin.seed = numbered_seed(7, static_cast<std::uint64_t>(fight));
      game.attack('A', 'b');
      ++seen[{game.hp('A'), game.hp('b')}];
    }
    EXPECT_EQ(seen.size(), odds.size());
    for (const auto& [ending, chance] : odds) {
      const double share = chance / 10000.0;
      const double deviation = std::sqrt(fights * share * (1 - share));
      EXPECT_NEAR(seen[ending], fights * share, 4 * deviation) << attacker_hp << ' ' << target_hp;
    }
  }
}

std::vector<bool> hits_of(const Game& game) {
  std::vector<bool> hits;
  for (const battle::Struck& blow : game.cues<battle::Struck>()) hits.push_back(blow.hit);
  return hits;
}

TEST(Rolls, AreNotShiftedByOtherFightsOrByWhereTheAttackerCameFrom) {
  Field field("A.b ... C.d");
  field['b'].base[Stat::agility] = 45;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Game direct = field.start(seed);
    Game roundabout = direct;
    direct.move('A', {1, 0});
    direct.attack('A', 'b');
    roundabout.move('C', {1, 2});
    roundabout.attack('C', 'd');
    roundabout.move('A', {2, 1});
    roundabout.attack('A', 'b');
    EXPECT_EQ(hits_of(direct), hits_of(roundabout)) << seed;
  }
}

TEST(Rolls, AreFreshEveryTurn) {
  Field field("Ab");
  field.defs.rules.default_base[Stat::hp] = 999;
  field['b'].base[Stat::agility] = 45;
  Game game = field.start();
  int hits = 0;
  for (int turn = 0; turn < 100; ++turn) {
    game.attack('A', 'b');
    hits += hits_of(game).front() ? 1 : 0;
    game.end_turn();
  }
  EXPECT_NEAR(hits, 50, 20);
}

}  // namespace
}  // namespace guandu::test

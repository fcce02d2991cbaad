// How a guard that has seen a foe chooses what to do, and from where.
#include <algorithm>

#include "both_orders.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Pickers);
UNDER_BOTH_ORDERS(Personalities);

Field facing_east(Field field) {
  field['b'].facing = east;
  return field;
}

// The guard knows the skills `1` to `4`, which do that much damage, and `9`, which it cannot pay
// for.
Field with_darts(Field field, Picker picker) {
  for (const int damage : {1, 2, 3, 4, 9}) {
    const std::string id = std::to_string(damage);
    field.defs.skills[id] = {.mp_cost = damage / 9, .range = {1, 4}, .fixed_damage = damage};
    field['b'].skills.push_back(id);
  }
  field['A'].base[Stat::hp] = 900;
  field.defs.rules.max_level = 1;
  field.guard('b').picker = std::move(picker);
  return facing_east(field);
}

Picker group(PickMode mode, std::vector<Picker> pickers) {
  return {.mode = mode, .pickers = std::move(pickers)};
}

// The damage of each turn, as digits.
std::string picks(const Field& field, int turns, int seed = 0) {
  Game game = field.start(seed);
  std::string damage;
  for (int turn = 0; turn < turns; ++turn) {
    const int before = game.hp('A');
    let_computer_lead(game, 'b');
    damage += std::to_string(before - game.hp('A'));
  }
  return damage;
}

TEST_P(Pickers, ByDefaultAreTheAttackAndThenTheSkills) {
  EXPECT_EQ(picks(with_darts(stealthy("b.A"), {}), 2), "55");
  EXPECT_EQ(picks(with_darts(stealthy("b~A"), {}), 2), "11");
}

TEST_P(Pickers, PriorityTakesTheFirstUsable) {
  const Picker list = group(PickMode::priority, {{"9"}, {basic_attack}, {"3"}, {"1"}});
  EXPECT_EQ(picks(with_darts(stealthy("b~A"), list), 3), "333");
}

TEST_P(Pickers, SequenceTakesTheNextUsableAndWraps) {
  const Picker list = group(PickMode::sequence, {{"2"}, {"9"}, {basic_attack}, {"1"}});
  EXPECT_EQ(picks(with_darts(stealthy("b..A"), list), 7), "2512512");
}

TEST_P(Pickers, EachNestedGroupKeepsItsOwnPlace) {
  const Picker list = group(PickMode::sequence, {group(PickMode::sequence, {{"1"}, {"2"}}),
                                                 group(PickMode::priority, {{"9"}}),
                                                 group(PickMode::sequence, {{"3"}, {"4"}})});
  EXPECT_EQ(picks(with_darts(stealthy("b.A"), list), 6), "132413");
}

TEST_P(Pickers, RandomIsEvenAmongTheUsableAndFollowsTheSeed) {
  Field field = with_darts(stealthy("b.A"), group(PickMode::random, {{"9"}, {"1"}, {"2"}, {"3"}}));
  field.scenario.rules.no_random = false;
  const std::string drawn = picks(field, 300);
  // 100 are expected, with a standard deviation of 8.
  for (const char damage : {'1', '2', '3'}) {
    EXPECT_NEAR(static_cast<double>(std::ranges::count(drawn, damage)), 100, 30) << damage;
  }
  EXPECT_EQ(picks(field, 20), drawn.substr(0, 20));
  EXPECT_NE(picks(field, 20, 1), drawn.substr(0, 20));
}

TEST_P(Pickers, RandomIsASequenceUnderNoRandom) {
  const Picker list = group(PickMode::random, {{"1"}, {"2"}, {"3"}});
  EXPECT_EQ(picks(with_darts(stealthy("b.A"), list), 7), "1231231");
}

TEST_P(Pickers, MostTargetsComeBeforeTheCheapestMove) {
  Field field = facing_east(stealthy("b...A.C"));
  field['b'].perception.sight = 7;
  field.guard('b', {"bomb"});
  Game game = field.start();
  let_computer_lead(game, 'b');
  EXPECT_EQ(game['b'].position(), at(1, 0));
  EXPECT_EQ(game.hp('A'), 27);
  EXPECT_EQ(game.hp('C'), 27);
}

TEST_P(Pickers, FoeThatIsNotLocatedCountsForNothing) {
  Field field = facing_east(stealthy("b...A.C"));
  field.guard('b', {"bomb"});
  Game game = field.start();
  let_computer_lead(game, 'b');
  EXPECT_EQ(game['b'].position(), at(0, 0));
  EXPECT_EQ(game.hp('A'), 27);
  EXPECT_EQ(game.hp('C'), 30);
}

TEST_P(Pickers, TieBetweenFoesGoesToTheFirstDeployed) {
  Field field =
      stealthy(arena(5, 3, {{'A', at(3, 2, east)}, {'C', at(3, 0, east)}, {'b', at(0, 1, east)}}));
  Game game = with_darts(field, group(PickMode::priority, {{"1"}})).start();
  let_computer_lead(game, 'b');
  EXPECT_EQ(game.hp('A'), 899);
  EXPECT_EQ(game.hp('C'), 30);
}

TEST_P(Pickers, GuardNeverArmsATrap) {
  Field field = facing_east(stealthy("b.A"));
  field.guard('b', {"snare"});
  Game game = field.start();
  let_computer_lead(game, 'b');
  EXPECT_THAT(game.state.objects.traps, IsEmpty());
}

bool shouts(Game& game) {
  let_computer_lead(game, 'b');
  return std::ranges::count(game.cues<battle::Unleashed>(Team::enemy), SkillKind::shout,
                            &battle::Unleashed::kind) > 0;
}

Field shouting_when(Field field, Criterion when) {
  field.guard('b', {"shout", "shoot"}).picker.pickers[0].when = when;
  field['c'].overrides.move = 0;
  return facing_east(field);
}

TEST_P(Pickers, GuardShoutsForAnUnawareAllyAndThenFights) {
  Game game = shouting_when(stealthy("c........b..A"), Criterion::ally_unaware).start();
  EXPECT_TRUE(shouts(game));
  EXPECT_EQ(game['b'].position(), at(6, 0));
  EXPECT_FALSE(shouts(game));
  EXPECT_EQ(game.hp('A'), 28);

  game = shouting_when(stealthy("c.........b..A"), Criterion::ally_unaware).start();
  EXPECT_FALSE(shouts(game));
}

TEST_P(Pickers, AllyWhoHasHeardSomethingIsNotUnaware) {
  for (const Criterion when : {Criterion::ally_unaware, Criterion::always}) {
    Field field = shouting_when(stealthy("b..A.c"), when);
    field['A'].skills = {"stone"};
    Game game = field.start();
    game.cast_at('A', "stone", at(4, 0));
    EXPECT_EQ(shouts(game), when == Criterion::always);
  }
}

TEST_P(Pickers, FoeSeenAsksForAFoeThatIsStillOnThePointOfInterest) {
  for (const auto& [when, stays] : {std::pair{Criterion::foe_seen, true},
                                    {Criterion::foe_seen, false},
                                    {Criterion::always, false}}) {
    Field field = shouting_when(stealthy("cb..A..."), when);
    field['b'].overrides.move = 0;
    Game game = field.start();
    if (!stays) game.move('A', {7, 0});
    EXPECT_EQ(shouts(game), stays || when == Criterion::always);
  }
}

TEST_P(Pickers, GuardThatHasSetOffToShoutShoutsOnArriving) {
  // c is unaware but on its own; d and e have only heard something, and are more.
  Field field = shouting_when(stealthy("c.......b...A...de"), Criterion::ally_unaware);
  field['b'].conduct->personality = Personality::tattletale;
  field['d'].perception.sight = field['e'].perception.sight = 0;
  field['d'].overrides.move = field['e'].overrides.move = 0;
  field['A'].skills = {"stone"};
  Game game = field.start();
  game.cast_at('A', "stone", at(13, 0));
  EXPECT_TRUE(shouts(game));
  EXPECT_EQ(game.record('e', 'A').awareness, may_have_seen);
}

TEST_P(Personalities, ChooseWhereToShoutFrom) {
  for (const bool fog : {false, true}) {
    for (const auto& [personality, x] : {std::pair{Personality::cautious, 8},
                                         {Personality::brash, 6},
                                         {Personality::tattletale, 5}}) {
      Field field = shouting_when(stealthy("c.d.....b..A"), Criterion::ally_unaware);
      field.scenario.rules.fog = fog;
      field['b'].conduct->personality = personality;
      Game game = field.start();
      EXPECT_TRUE(shouts(game));
      EXPECT_EQ(game['b'].position(), at(x, 0));
      EXPECT_EQ(game.record('c', 'A').awareness, x == 8 ? unaware : may_have_seen);
    }
  }
}

TEST_P(Personalities, BrashGuardWouldRatherWatchTheFoeThanAlertMore) {
  Field field = shouting_when(stealthy("c..d.....b..A"), Criterion::always);
  field['b'].conduct->personality = Personality::brash;
  Game game = field.start();
  EXPECT_TRUE(shouts(game));
  EXPECT_EQ(game['b'].position(), at(9, 0));
}

}  // namespace
}  // namespace guandu::test

// Facing, the shapes of skills, and damage that leaves nothing to stats or chance.
#include "both_orders.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Turning);
UNDER_BOTH_ORDERS(Shapes);
UNDER_BOTH_ORDERS(FixedDamage);
UNDER_BOTH_ORDERS(NoRandom);

TEST_P(Turning, UnitFacesTheWayOfItsLastStep) {
  Game game = plain("##. A.. ##b").start();
  EXPECT_EQ(game['A'].status.facing, south);
  game.move('A', {2, 0});
  EXPECT_EQ(game['A'].status.facing, north);
}

TEST_P(Turning, UnitFacesItsTargetAlongTheLongerAxisAndSidewaysOnATie) {
  for (const auto& [target, facing] :
       {std::pair{at(3, 0), north}, {at(0, 1), west}, {at(3, 3), east}, {at(1, 1), west}}) {
    Field field = plain(arena(5, 5, {{'A', at(2, 2, south)}, {'b', {target}}}));
    field['A'].class_id = "mage";
    Game game = field.start();
    game.cast('A', "fire", 'b');
    EXPECT_EQ(game['A'].status.facing, facing);
  }
}

TEST_P(Turning, AttackerFacesItsTarget) {
  Game game = plain("bA").start();
  game.attack('A', 'b');
  EXPECT_EQ(game['A'].status.facing, west);
}

TEST_P(Turning, UnitFacesTheAllyToWhomItHandsAnItem) {
  Field field = stealthy("AB.c");
  field.stock("bean");
  Game game = field.start();
  game.status('B').hp = 5;
  game.use('A', "bean", 'B');
  EXPECT_EQ(game['A'].status.facing, east);
  EXPECT_EQ(game.record('A', 'c').awareness, seen);
}

TEST_P(Turning, WaitingSetsAnyFacingAndEndsTheUnitsTurn) {
  for (const Facing facing : all_facings) {
    Game game = plain("A.B.c").start();
    game.wait('A', facing);
    EXPECT_EQ(game['A'].status.facing, facing);
    EXPECT_EQ(game.move('A', {1, 0}).rejection(),
              has_counters() ? Rejection::not_its_turn : Rejection::already_acted);
  }
}

Game after_using(Field field, const std::string& skill, const battle::Aim& aim) {
  field['A'].skills = {skill};
  Game game = field.start();
  game.cast_at('A', skill, aim);
  return game;
}

std::vector<int> hp_of(const Game& game, std::string_view letters) {
  std::vector<int> hp;
  for (const char letter : letters) hp.push_back(game.hp(letter));
  return hp;
}

TEST_P(Shapes, LineHitsOnlyTheFirstFoe) {
  const Game game = after_using(plain("eAB.b.c ...d..."), "shoot", east);
  EXPECT_THAT(hp_of(game, "bcdeB"), ElementsAre(28, 30, 30, 30, 30));
  EXPECT_EQ(game['A'].status.facing, east);
}

TEST_P(Shapes, PiercingLineHitsEveryFoeUpToItsLength) {
  Field field = plain("Ab....cd");
  field.defs.skills["shoot"].pierce = true;
  EXPECT_THAT(hp_of(after_using(field, "shoot", east), "bcd"), ElementsAre(28, 28, 30));
}

TEST_P(Shapes, LineEndsAtAWall) {
  Field field = plain("A..b");
  field.add_wall({1, 0}, {2, 0});
  EXPECT_EQ(after_using(field, "shoot", east).hp('b'), 30);
}

TEST_P(Shapes, ConeOfSizeThreeCoversNineCells) {
  const Field field = plain(arena(11, 11, {{'A', at(5, 5, south)}, {'b', at(3, 2, north)}}));
  const Game game = after_using(field, "breath", north);
  EXPECT_THAT(game.cues<battle::Unleashed>().at(0).cells,
              UnorderedElementsAre(at(5, 4), at(4, 3), at(5, 3), at(6, 3), at(3, 2), at(4, 2),
                                   at(5, 2), at(6, 2), at(7, 2)));
  EXPECT_EQ(game.hp('b'), 27);
}

TEST_P(Shapes, ConeDoesNotBendRoundACorner) {
  Field field = plain("...c A..b ....");
  field.add_wall({2, 1}, {3, 1});
  EXPECT_THAT(hp_of(after_using(field, "breath", east), "bc"), ElementsAre(30, 27));
}

TEST_P(Shapes, AreaAffectsOnlyThoseItIsMeantFor) {
  Field field = plain("A.Bcde");
  EXPECT_THAT(hp_of(after_using(field, "bomb", at(3, 0)), "Bcde"), ElementsAre(30, 27, 27, 30));
  field.defs.skills["bomb"].target = SkillTarget::ally;
  EXPECT_THAT(hp_of(after_using(field, "bomb", at(3, 0)), "Bcde"), ElementsAre(27, 30, 30, 30));
}

TEST_P(Shapes, EachTakesItsOwnKindOfAim) {
  Field field = plain("A.b...");
  field['A'].class_id = "mage";
  field['A'].skills = {"shoot", "breath", "bomb", "stone"};
  const Game game = field.start();
  const auto verdicts = [&](const char* skill) {
    std::vector<Verdict> found;
    for (const battle::Aim& aim : std::array<battle::Aim, 3>{game.id('b'), at(2, 0), east}) {
      found.push_back(Game(game).cast_at('A', skill, aim).rejection());
    }
    return found;
  };
  const Verdict wrong = Rejection::wrong_aim;
  EXPECT_THAT(verdicts("fire"), ElementsAre(allowed, wrong, wrong));
  EXPECT_THAT(verdicts("stone"), ElementsAre(allowed, allowed, wrong));
  EXPECT_THAT(verdicts("bomb"), ElementsAre(allowed, allowed, wrong));
  EXPECT_THAT(verdicts("shoot"), ElementsAre(wrong, wrong, allowed));
  EXPECT_THAT(verdicts("breath"), ElementsAre(wrong, wrong, allowed));
  EXPECT_EQ(Game(game).cast_at('A', "bomb", at(5, 0)).rejection(), Rejection::out_of_range);
}

TEST_P(FixedDamage, IgnoresStatsAndTerrain) {
  Field field = plain("Ab");
  field.paint({1, 0}, '^');
  field['A'].base[Stat::attack] = 50;
  field['A'].equipment[Slot::weapon] = "cleaver";
  field['b'].base[Stat::intellect] = 90;
  EXPECT_EQ(after_using(field, "shoot", east).hp('b'), 28);
  Game game = field.start();
  game.attack('A', 'b');
  EXPECT_EQ(game.hp('b'), 26);
}

TEST_P(FixedDamage, IsTheSameInACounter) {
  Field field = plain("Ab");
  field['b'].equipment[Slot::weapon] = "cleaver";
  Game game = field.start();
  game.attack('A', 'b');
  EXPECT_EQ(game.hp('A'), 26);
}

TEST_P(NoRandom, AttacksAndCountersAlwaysHit) {
  Field field = plain("Ab");
  field.scenario.map.palette.front().avoid = 80;
  for (int seed = 0; seed < 20; ++seed) {
    Game game = field.start(seed);
    EXPECT_EQ(game.forecast('A', 'b').exchange.blow.hit_percent, 100);
    game.attack('A', 'b');
    EXPECT_THAT(hp_of(game, "Ab"), ElementsAre(27, 25));
  }
}

TEST_P(NoRandom, FoesSearchTheFogAlikeWhateverTheSeed) {
  Field field = plain(arena(15, 15, {{'A', at(0, 0, north)}, {'b', at(7, 7, south)}}));
  field.scenario.rules.fog = true;
  const auto after_searching = [&](int seed) {
    Game game = field.start(seed);
    let_computer_lead(game, 'b');
    return game['b'].position();
  };
  EXPECT_NE(after_searching(0), at(7, 7));
  for (int seed = 1; seed < 10; ++seed) EXPECT_EQ(after_searching(seed), after_searching(0));
}

}  // namespace
}  // namespace guandu::test

#include "both_orders.hpp"
#include "shared/grid/paths.hpp"
#include "tests/shared/fixtures/generator.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(Walls);

// Two rooms of three by three, joined in the middle row.
Field two_rooms(Cell hero, Cell foe) {
  Field field = arena(6, 3, {{'A', {hero, east}}, {'b', {foe, west}}});
  field.add_wall({2, 0}, {3, 0});
  field.add_wall({2, 2}, {3, 2});
  return field;
}

TEST_P(Walls, AreWalkedRoundInBothDirections) {
  const Game game = plain(two_rooms({2, 0}, {5, 2})).start();
  EXPECT_EQ(way_to(game, 'A', {3, 0}).cost, 3);
  EXPECT_THAT(way_to(game, 'A', {3, 0}).path, ElementsAre(at(2, 0), at(2, 1), at(3, 1), at(3, 0)));

  Game back = plain(two_rooms({3, 0}, {5, 2})).start();
  EXPECT_EQ(way_to(back, 'A', {2, 0}).cost, 3);
  EXPECT_EQ(back.move('A', {1, 0}).rejection(), Rejection::unreachable);
}

TEST_P(Walls, StopMeleeButAnOpeningDoesNot) {
  Game game = plain(two_rooms({2, 0}, {3, 0})).start();
  EXPECT_EQ(game.attack('A', 'b').rejection(), Rejection::no_clear_line);
  EXPECT_THAT(game.options('A').attack_targets, IsEmpty());

  game = plain(two_rooms({2, 1}, {3, 1})).start();
  game.attack('A', 'b');
  EXPECT_EQ(game.hp('b'), 25);
}

TEST_P(Walls, StopArrowsAndSight) {
  Field field = stealthy(two_rooms({1, 0}, {3, 0}));
  field['A'].class_id = "archer";
  Game game = field.start();
  EXPECT_EQ(game.attack('A', 'b').rejection(), Rejection::no_clear_line);
  EXPECT_EQ(game.record('b', 'A').awareness, unaware);
}

TEST_P(Walls, ThicketStopsAnArrowAndAUnitDoesNot) {
  for (const auto& [board, verdict] :
       {std::pair{"A%b", Verdict(Rejection::no_clear_line)}, {"Acb", allowed}, {"A#b", allowed}}) {
    Field field = plain(board);
    field['A'].class_id = "archer";
    EXPECT_EQ(field.start().attack('A', 'b').rejection(), verdict) << board;
  }
}

TEST_P(Walls, VoidIsNeitherEnteredNorTargeted) {
  Field field = plain("A..b");
  field.scenario.map.barriers.make_void({1, 0});
  field['A'].skills = {"bomb"};
  Game game = field.start();
  EXPECT_EQ(game.move('A', {1, 0}).rejection(), Rejection::unreachable);
  EXPECT_EQ(game.cast_at('A', "bomb", at(1, 0)).rejection(), Rejection::out_of_range);
}

std::vector<Cell> fireball_from_the_next_room(Field field, WallRule walls, int radius) {
  field['A'].skills = {"bomb"};
  field.defs.skills["bomb"].walls = walls;
  field.defs.skills["bomb"].size = radius;
  Game game = field.start();
  if (game.cast_at('A', "bomb", at(3, 0)).rejection() == Rejection::no_clear_line) return {};
  return game.cues<battle::Unleashed>().at(0).cells;
}

TEST_P(Walls, ContainABlastThatIsLobbedOverThem) {
  const Field field = plain(two_rooms({1, 0}, {5, 2}));
  EXPECT_THAT(fireball_from_the_next_room(field, WallRule::over, 1),
              UnorderedElementsAre(at(3, 0), at(4, 0), at(3, 1)));
  EXPECT_THAT(
      fireball_from_the_next_room(field, WallRule::over, 2),
      UnorderedElementsAre(at(3, 0), at(4, 0), at(3, 1), at(5, 0), at(4, 1), at(3, 2), at(2, 1)));
}

TEST_P(Walls, BlockASkillByDefaultAndAreNothingToOneThatIgnoresThem) {
  const Field field = plain(two_rooms({1, 0}, {5, 2}));
  EXPECT_THAT(fireball_from_the_next_room(field, Skill{}.walls, 1), IsEmpty());
  EXPECT_THAT(fireball_from_the_next_room(field, WallRule::ignore, 1),
              UnorderedElementsAre(at(2, 0), at(3, 0), at(4, 0), at(3, 1)));
}

TEST(ClearLine, PassesAnOpeningButNotAWallOrItsCorner) {
  const Barriers barriers = two_rooms({0, 0}, {5, 1}).scenario.map.barriers;
  EXPECT_TRUE(barriers.has_clear_line({0, 1}, {5, 1}));
  EXPECT_TRUE(barriers.has_clear_line({1, 0}, {4, 2}));
  EXPECT_FALSE(barriers.has_clear_line({1, 0}, {4, 0}));
  EXPECT_FALSE(barriers.has_clear_line({2, 1}, {3, 0}));
}

TEST(ClearLine, IsBlockedByAnyOfACornersFourEdges) {
  for (const auto& [one, other] : {std::pair{at(0, 0), at(1, 0)},
                                   {at(0, 0), at(0, 1)},
                                   {at(1, 0), at(1, 1)},
                                   {at(0, 1), at(1, 1)}}) {
    Barriers barriers(2, 2);
    barriers.add_wall(one, other);
    EXPECT_FALSE(barriers.has_clear_line({0, 0}, {1, 1}));
    EXPECT_FALSE(barriers.has_clear_line({1, 0}, {0, 1}));
  }
}

TEST(ClearLine, IsBlockedByAThicketThatFlanksACornerButNotByOneAtEitherEnd) {
  for (const auto& [board, clear] :
       {std::pair{".% ..", false}, {".. %.", false}, {"%. .%", true}}) {
    EXPECT_EQ(Field(board).scenario.map.barriers.has_clear_line({0, 0}, {1, 1}), clear) << board;
  }
}

// In half cells, so that the centre of [x, y] is at [2x, 2y]. A wall is a box with no thickness.
struct Obstacle {
  Cell low;
  Cell high;

  bool covers(Cell cell) const {
    return low.x < 2 * cell.x && 2 * cell.x < high.x && low.y < 2 * cell.y && 2 * cell.y < high.y;
  }

  bool blocks(Cell from, Cell to) const {
    if (covers(from) || covers(to)) return false;
    if (2 * std::max(from.x, to.x) < low.x || 2 * std::min(from.x, to.x) > high.x) return false;
    if (2 * std::max(from.y, to.y) < low.y || 2 * std::min(from.y, to.y) > high.y) return false;
    const auto side = [&](int x, int y) {
      return (to.x - from.x) * (y - 2 * from.y) - (to.y - from.y) * (x - 2 * from.x);
    };
    const auto [least, most] = std::minmax(
        {side(low.x, low.y), side(low.x, high.y), side(high.x, low.y), side(high.x, high.y)});
    return least <= 0 && most >= 0;
  }
};

Obstacle add_any_obstacle(Generator& generator, Barriers& barriers) {
  const Cell cell{generator.below(7), generator.below(7)};
  const Cell low{2 * cell.x - 1, 2 * cell.y - 1};
  const Cell high{2 * cell.x + 1, 2 * cell.y + 1};
  switch (generator.below(3)) {
    case 0: barriers.add_wall(cell, ahead_of(cell, east)); return {{high.x, low.y}, high};
    case 1: barriers.add_wall(ahead_of(cell, south), cell); return {{low.x, high.y}, high};
    default: barriers.make_opaque(cell); return {low, high};
  }
}

TEST(ClearLine, IsTheSameBothWaysAndBlockedByJustWhatTheStraightLineTouches) {
  const std::vector<Cell> cells = cells_around({0, 0}, {0, 14}, 8, 8);
  for (int seed = 0; seed < seed_count(10); ++seed) {
    Generator generator(seed);
    Barriers barriers(8, 8);
    std::array<Obstacle, 8> obstacles;
    for (Obstacle& obstacle : obstacles) obstacle = add_any_obstacle(generator, barriers);
    for (const Cell from : cells) {
      for (const Cell to : cells) {
        const bool clear = std::ranges::none_of(
            obstacles, [&](const Obstacle& obstacle) { return obstacle.blocks(from, to); });
        ASSERT_EQ(barriers.has_clear_line(from, to), clear) << "seed " << seed;
        ASSERT_EQ(barriers.has_clear_line(to, from), clear) << "seed " << seed;
      }
    }
  }
}

}  // namespace
}  // namespace guandu::test

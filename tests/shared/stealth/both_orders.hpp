// What the tests of walls, counter turns and stealth share.
#pragma once

#include <gmock/gmock.h>

#include <string_view>
#include <utility>
#include <vector>

#include "tests/shared/fixtures/field.hpp"

namespace guandu {

void PrintTo(const Pose& pose, std::ostream* out);

}  // namespace guandu

namespace guandu::test {

using enum Facing;
using enum battle::Awareness;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

// Braces do not hide a comma from a macro.
inline Cell at(int x, int y) { return {x, y}; }
inline Pose at(int x, int y, Facing facing) { return {{x, y}, facing}; }

using Belief = std::pair<battle::Awareness, Cell>;
Belief belief(const Game& game, char observer, char subject);

// Plain ground, with soldiers in these poses, in this order of deployment.
Field arena(int width, int height, const std::vector<std::pair<char, Pose>>& soldiers);

// Everybody else waits, unless the unit can be given orders already.
void await(Game& game, char letter);
// The computer plays the unit's turn or phase, until that is over or interrupted. The game's step
// then holds all the cues.
void let_computer_lead(Game& game, char letter);
// The unit lets this many of its turns go by.
void idle(Game& game, char letter, int turns = 1);

// The way that a move to the cell would take.
battle::Destination way_to(const Game& game, char letter, Cell cell);

// Every blow lands, and the player's units go first under either order.
class BothOrders : public testing::TestWithParam<TurnOrder> {
 protected:
  static bool has_counters() { return GetParam() == TurnOrder::ctr; }

  static Field plain(Field field);
  static Field stealthy(Field field);
  // With stealth.
  static Field foggy(Field field);
  static Field plain(std::string_view board) { return plain(Field(board)); }
  static Field stealthy(std::string_view board) { return stealthy(Field(board)); }
  static Field foggy(std::string_view board) { return foggy(Field(board)); }
};

std::string name_of_order(const testing::TestParamInfo<TurnOrder>& order);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a type.
#define UNDER_BOTH_ORDERS(suite)                                                             \
  using suite = BothOrders;                                                                  \
  INSTANTIATE_TEST_SUITE_P(Under, suite, testing::Values(TurnOrder::phases, TurnOrder::ctr), \
                           name_of_order)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace guandu::test

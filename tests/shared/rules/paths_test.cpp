#include "shared/grid/paths.hpp"

#include <gtest/gtest.h>

#include <random>

namespace guandu::test {
namespace {

TEST(Paths, ASearchWithinABudgetOrToAGoalFindsWhatOneOfTheWholeMapDoes) {
  std::mt19937 engine(1);
  const auto below = [&](int limit) { return static_cast<int>(engine() % limit); };
  int ways = 0;
  for (int round = 0; round < 60; ++round) {
    Grid<int> costs(1 + below(14), 1 + below(14));
    Barriers barriers(costs.width(), costs.height());
    std::vector<Cell> cells = cells_around({}, {0, 99}, costs.width(), costs.height());
    for (const Cell cell : cells) {
      costs[cell] = below(6) == 0 ? impassable : 1 + below(3);
      if (below(8) == 0) barriers.add_wall(cell, ahead_of(cell, all_facings.at(below(4))));
    }
    Paths::Outing outing{costs.width(), costs.height(), cells[engine() % cells.size()], below(9)};
    const auto entry_cost = [&](Cell cell) { return costs[cell]; };
    const Paths whole(costs, barriers, std::array{outing.start}, outing.budget);
    EXPECT_EQ(Paths(outing, entry_cost, barriers).reached(), whole.reached());

    cells.push_back({-1, costs.height()});
    for (const Cell goal : cells) {
      outing.goal = goal;
      const Paths quick(outing, entry_cost, barriers);
      ASSERT_EQ(quick.cost_to(goal), whole.cost_to(goal));
      if (!whole.reaches(goal)) continue;
      EXPECT_EQ(quick.path_to(goal), whole.path_to(goal));
      ++ways;
    }
  }
  EXPECT_GT(ways, 200);
}

}  // namespace
}  // namespace guandu::test

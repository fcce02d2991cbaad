#include "tests/sim/core/simulation.hpp"

#include <gmock/gmock.h>

#include "tests/support/scale.hpp"

namespace guandu::sim {
namespace {

TEST(Simulation, KeepsEveryPromiseAndMeetsEveryModeAndFault) {
  const Stock stock;
  Tally tally;
  for (int seed = 1; seed <= 100 * test::test_scale(); ++seed) {
    const std::optional<Breach> breach = simulate(stock, seed, tally).breach;
    ASSERT_FALSE(breach) << "Seed " << seed << " breaks \"" << name_of(breach->promise)
                         << "\": " << breach->what << "\nRepeat it with: simulate --seeds " << seed
                         << " --trace";
  }
  for (const auto& [what, times] : tally) fmt::print("{:<44}{:>9}\n", what, times);
  EXPECT_THAT(gaps_in(tally), testing::IsEmpty());
}

TEST(Simulation, SeedGivesTheSameRunTwice) {
  const Stock stock;
  Tally first;
  Tally second;
  std::vector<std::uint64_t> digests;
  for (int seed = 1; seed <= 5; ++seed) digests.push_back(simulate(stock, seed, first).digest);
  // In another order, so that nothing can have been carried from one seed to the next.
  for (int seed = 5; seed >= 1; --seed)
    EXPECT_EQ(simulate(stock, seed, second).digest, digests[seed - 1]) << "seed " << seed;
  EXPECT_EQ(first, second);
  EXPECT_GT(first["total: faults"], 0);
  EXPECT_NE(digests[0], digests[1]);
}

}  // namespace
}  // namespace guandu::sim

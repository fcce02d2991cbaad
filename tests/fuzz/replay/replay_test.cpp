// The fuzz targets without libFuzzer: on their seeds, on all that has ever broken them, and on a
// few mutants.
#include <gtest/gtest.h>

#include "tests/fuzz/content/targets.hpp"
#include "tests/fuzz/server/targets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/scale.hpp"

namespace guandu::fuzz {
namespace {

struct Named {
  const char* name;
  Target (*make)();
};

void PrintTo(const Named& named, std::ostream* out) { *out << named.name; }

struct FuzzTarget : testing::TestWithParam<Named> {
  const Target target = GetParam().make();
};

TEST_P(FuzzTarget, PlaysEverySeed) {
  ASSERT_FALSE(target.seeds.empty());
  for (const std::string& seed : target.seeds) EXPECT_EQ(target.run(seed), Reach::played) << seed;
}

TEST_P(FuzzTarget, WithstandsWhatOnceBrokeItAndMutantsOfWhichManyArePlayed) {
  for (const auto& [path, input] : test::read_pack_files(test::source_path("tests/fuzz/found"))) {
    if (!path.starts_with(std::string(GetParam().name) + '/')) continue;
    EXPECT_NO_THROW(target.run(input)) << path;
  }

  const unsigned rounds = 40 * test::test_scale();
  unsigned played = 0;
  for (unsigned round = 1; round <= rounds; ++round) {
    Chance chance{std::minstd_rand(std::mt19937(round)())};
    chance.scramble = [&](std::string bytes) {
      return bytes.insert(chance.below(bytes.size() + 1), chance.one_of(target.words));
    };
    const std::string mutant = target.mutate(chance.one_of(target.seeds), chance);
    EXPECT_NO_THROW(played += target.run(mutant) == Reach::played ? 1 : 0) << mutant;
  }
  EXPECT_GT(played, rounds / 5);
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzTarget,
                         testing::Values(Named{"pack", pack_target}, Named{"rows", rows_target},
                                         Named{"script", script_target}, Named{"save", save_target},
                                         Named{"messages", messages_target},
                                         Named{"http", http_target}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace guandu::fuzz

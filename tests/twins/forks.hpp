// Fresh twins from the middle of a game.
#pragma once

#include "tests/shared/fixtures/generator.hpp"

namespace guandu::test {

// Makes secrets of the foes that are hidden now, met before or not, and decoys of all others.
void recast_foes(battle::State& state, Team viewer);

// The same game, but for where the secrets stand and face, their health and their records, the
// other side's traps and supplies, and the seed where nothing is rolled.
battle::State with_other_secrets(battle::State state, Team viewer, Generator& generator);

}  // namespace guandu::test

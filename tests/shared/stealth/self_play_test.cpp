// Seeded infiltrations under every option, played by the computer with stray orders thrown in.
#include "both_orders.hpp"
#include "shared/ai/simulate.hpp"
#include "shared/battle/senses/exposure.hpp"
#include "shared/battle/senses/sight.hpp"
#include "tests/shared/fixtures/generator.hpp"

namespace guandu::test {
namespace {

UNDER_BOTH_ORDERS(SelfPlay);

// The rules look only at what has stirred. This looks at everything.
void expect_nothing_overlooked(const battle::State& state, const battle::Unit& unit) {
  EXPECT_EQ(state.unit_at(unit.position()), &unit);
  EXPECT_EQ(unit.exposure.in_view, battle::vantages_on(state, unit));
  for (const battle::Record& record : unit.mind.records) {
    const battle::Unit& subject = state.unit(record.subject);
    const bool left_unseen =
        is_for_people(*state.scenario, unit.team()) && !subject.in_view_of(unit.team());
    EXPECT_TRUE(subject.fielded() || left_unseen);
    EXPECT_NE(state.unit(record.subject).team(), unit.team());
  }
  if (!state.rules().stealth || state.flow.stage != battle::Stage::fighting) return;
  for (const battle::Unit& foe : state.units) {
    if (!foe.fielded() || foe.team() == unit.team() || foe.identity.invisible) continue;
    const battle::Awareness glimpse =
        battle::glimpse(state.map(), unit, foe.position(), foe.status.crouching);
    if (glimpse == unaware) continue;
    const battle::Record* record = find_where(unit.mind.records, &battle::Record::subject, foe.id);
    ASSERT_NE(record, nullptr);
    EXPECT_GE(record->awareness, glimpse);
    EXPECT_EQ(record->poi, foe.position());
  }
}

TEST_P(SelfPlay, EndsWithoutABrokenRuleOrAnOverlookedFoe) {
  for (int seed = 0; seed < seed_count(30) && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Generator generator(seed);
    ScenarioRules rules = generator.any_rules();
    rules.turn_order = GetParam();
    battle::State state = generator.new_infiltration(rules).open(seed).state;
    for (int commands = 0; state.flow.stage != battle::Stage::finished && !HasFailure();
         ++commands) {
      ASSERT_LT(commands, 2000);
      if (generator.below(5) == 0) {
        std::ignore = battle::play(state, generator.likely_command(state));
      } else {
        const auto step = battle::play(state, ai::next_in_self_play(state));
        ASSERT_TRUE(step) << reason_for(step.error()).code;
      }
      for (const battle::Unit& unit : state.units) {
        if (unit.fielded()) expect_nothing_overlooked(state, unit);
      }
    }
  }
}

}  // namespace
}  // namespace guandu::test

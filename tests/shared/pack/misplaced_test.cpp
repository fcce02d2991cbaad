// Keys of the format that stand in the wrong object.
#include "sample.hpp"

namespace guandu::test {
namespace {

TEST(MisplacedKeys, AConditionWithoutVictoryOrDefeatIsOneError) {
  EXPECT_TRUE(Sample()
                  .set(ford_file, "/conditions", R"({"type": "turn_reached", "turn": 5})")
                  .fails("conditions.type",
                         "`type`, `turn` would be ignored here; the right place is inside "
                         "`victory` or `defeat`"));
}

TEST(MisplacedKeys, FlagsThatWouldGateNothingAreAnError) {
  const auto flagged = [](const std::string& pointer) {
    return Sample().set(pass_file, pointer + "/campaign_flags", R"({"rested": true})");
  };
  EXPECT_TRUE(flagged("/events/0").fails("events[0].campaign_flags", "inside `when`"));
  EXPECT_TRUE(flagged("/events/0/actions/0")
                  .fails("events[0].actions[0].campaign_flags", "inside its `when`"));
  EXPECT_TRUE(
      flagged("/deployments/3").fails("deployments[3].campaign_flags", "inside its `when`"));
  EXPECT_TRUE(
      flagged("/shop/items/1").fails("shop.items[1].campaign_flags", "`conditional_items`"));
  EXPECT_TRUE(flagged("/briefing").fails("briefing.campaign_flags", "`conditional_lines`"));
  EXPECT_TRUE(
      flagged("/conditions/defeat").fails("conditions.defeat.campaign_flags", "`after_event`"));
}

TEST(MisplacedKeys, OneLevelTooHighIsAnError) {
  EXPECT_TRUE(Sample().set(pass_file, "/gold", "5").fails("gold", "inside `rewards`"));
  EXPECT_TRUE(
      Sample().set(pass_file, "/events/0/turn", "5").fails("events[0].turn", "inside `when`"));
  EXPECT_TRUE(Sample().set(officers_file, "/li_dian/hp", "5").fails("li_dian.hp", "inside `base`"));
  EXPECT_TRUE(Sample().set(items_file, "/lance/atk", "5").fails("lance.atk", "inside `bonuses`"));
}

TEST(MisplacedKeys, OneLevelTooDeepIsAnError) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/when/once", "false")
                  .fails("events[0].when.once", "the enclosing object"));
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/levy/base/move", "3")
                  .fails("levy.base.move", "the enclosing object"));
}

TEST(MisplacedKeys, ALabelIsOnlyAWarning) {
  EXPECT_TRUE(Sample()
                  .set(pass_file, "/events/0/name", R"("Drums")")
                  .warns("events[0].name", "is ignored"));
}

}  // namespace
}  // namespace guandu::test

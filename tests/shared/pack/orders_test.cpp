// Stances, hazards and the triggers that wait for a defeat.
#include <gmock/gmock.h>

#include "sample.hpp"

namespace guandu::test {
namespace {

Sample pass_changed(const std::string& pointer, std::string_view value) {
  return Sample().set(pass_file, pointer, value);
}

TEST(Orders, AreReadAsWritten) {
  const Scenario pass = pass_changed("/roster/min_level", "7").pack()->scenarios.at("pass");
  EXPECT_EQ(pass.roster.min_level, 7);
  const StandingOrder& captains = pass.deployments.at(3).standing_order;
  EXPECT_EQ(std::tie(captains.stance, captains.post, captains.radius),
            std::tuple(Stance::guard, Cell{7, 0}, 2));
  EXPECT_EQ(pass.deployments.at(4).standing_order.stance, Stance::free);

  const ScenarioEvent& rockslide = pass.events.at(2);
  EXPECT_EQ(rockslide.when.kind, TriggerKind::any_unit_defeated);
  const auto& rocks = std::get<HazardAction>(rockslide.actions.at(0));
  EXPECT_EQ(std::tie(rocks.name, rocks.percent, rocks.team), std::tuple("Rocks", 30, Team::player));
  EXPECT_EQ(rocks.cells, (std::vector<Cell>{{4, 0}, {5, 0}, {4, 1}, {5, 1}}));
  EXPECT_EQ(std::get<StanceAction>(rockslide.actions.at(3)).order.stance, Stance::hold);
}

TEST(Orders, AMisspeltStanceIsAnError) {
  EXPECT_TRUE(pass_changed("/deployments/3/stance", R"("gaurd")")
                  .fails("deployments[3].stance", "did you mean `guard`"));
}

TEST(Orders, WhatCanHaveNoEffectIsAWarning) {
  EXPECT_TRUE(pass_changed("/deployments/4/guard_radius", "3")
                  .warns("deployments[4].guard_radius", "unless the `stance` is `guard`"));
  EXPECT_TRUE(pass_changed("/deployments/2/stance", R"("flee")")
                  .warns("deployments[2].stance", "takes no `stance`"));
  EXPECT_TRUE(pass_changed("/events/2/once", "false").warns("events[2].once", "only once"));
}

TEST(Orders, SayWhomTheyAreAbout) {
  EXPECT_TRUE(
      Sample().drop(pass_file, "/events/2/when/team").fails("events[2].when", "which units"));
  EXPECT_TRUE(Sample()
                  .drop(pass_file, "/events/2/actions/2/team")
                  .fails("events[2].actions[2]", "which units"));
  EXPECT_TRUE(pass_changed("/events/2/actions/3/unit_ids/0", R"("ren_3")")
                  .fails("events[2].actions[3].unit_ids[0]", "did you mean `ren_2`"));
}

TEST(Orders, AHazardHasOneAreaAndThatIsOnTheMap) {
  EXPECT_TRUE(pass_changed("/events/2/actions/0/cells", "[[0, 0]]")
                  .fails("events[2].actions[0].cells", "either a `rect`"));
  EXPECT_TRUE(pass_changed("/events/2/actions/0/rect", "[8, 0, 2, 1]")
                  .fails("events[2].actions[0].rect", "outside the map"));
}

TEST(Orders, HazardsTogetherCoverALimitedNumberOfCells) {
  std::string actions = "[";
  for (int hazard = 0; hazard < 1000; ++hazard) {
    actions += R"({"type": "hazard", "name": "Fire", "percent": 1, "rect": [0, 0, 8, 4]},)";
  }
  const std::string one_more =
      R"({"type": "hazard", "name": "Fire", "percent": 1, "rect": [0, 0, 9, 5]})";
  EXPECT_TRUE(pass_changed("/events/2/actions", actions + one_more + "]").is_clean());
  for (int hazard = 0; hazard < 30; ++hazard) actions += one_more + ",";
  EXPECT_TRUE(pass_changed("/events/2/actions", actions + one_more + "]")
                  .fails("events[2].actions[1017].rect", "at most 32768 cells"));
}

}  // namespace
}  // namespace guandu::test

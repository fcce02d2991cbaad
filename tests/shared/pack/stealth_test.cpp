// A scenario's options, and the guards, traps and ground items that go with them.
#include <gmock/gmock.h>

#include "sample.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

Scenario yard() { return Sample().pack()->scenarios.at("yard"); }

// The duel has no `rules`.
Sample plain_unit_with(const std::string& key, std::string_view value) {
  return Sample().set(duel_file, "/units/1/" + key, value);
}

TEST(Options, AreReadAsWrittenAndOffByDefault) {
  const auto figures = [](const ScenarioRules& rules) {
    return std::tuple(rules.turn_order, rules.stealth, rules.fog, rules.emergency_turns,
                      rules.no_random, rules.awareness_level);
  };
  EXPECT_EQ(figures(yard().rules), std::tuple(TurnOrder::ctr, true, true, true, true, 3));
  EXPECT_EQ(figures(Sample().pack()->scenarios.at("duel").rules),
            std::tuple(TurnOrder::phases, false, false, false, false, 5));
}

TEST(Options, EmergencyTurnsRequireStealth) {
  EXPECT_TRUE(Sample()
                  .set(duel_file, "/rules", R"({"fog": true, "emergency_turns": true})")
                  .fails("rules.emergency_turns", "requires"));
}

TEST(Options, InTheWrongPlaceAreOneError) {
  EXPECT_TRUE(Sample()
                  .drop(yard_file, "/rules/stealth")
                  .set(yard_file, "/stealth", "true")
                  .fails("stealth", "inside `rules`"));
  EXPECT_TRUE(Sample().set(rules_file, "/fog", "true").fails("fog", "each scenario sets it"));
  EXPECT_TRUE(yard_with("/deployments/0/sight", "3").fails("deployments[0].sight", "`perception`"));
  EXPECT_TRUE(
      Sample().set(classes_file, "/levy/initiative", "3").fails("levy.initiative", "each unit"));
}

TEST(Options, WhatNeedsOneThatIsOffIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(duel_file, "/rules", R"({"awareness_level": 2})")
                  .warns("rules.awareness_level", "without `stealth`"));
  EXPECT_TRUE(plain_unit_with("initiative", "2").warns("units[1].initiative", "ctr"));
  EXPECT_TRUE(plain_unit_with("skills", R"(["yell"])").warns("units[1].skills", "a shout has no"));
  EXPECT_TRUE(plain_unit_with("ai", R"({"personality": "brash"})")
                  .warns("units[1].ai.personality", "without `stealth`"));
  EXPECT_TRUE(plain_unit_with("ai", R"({"pickers": [{"skill": "attack", "when": "ally_unaware"}]})")
                  .warns("units[1].ai.pickers[0].when", "never holds"));
}

TEST(Options, WhatNeedsFogIsAWarningExceptInASkirmishWhoseRoomCanAddIt) {
  struct Case {
    std::string key, value, rules, path, words;
  };
  const std::string picker = R"({"pickers": [{"skill": "attack", "when": "foe_seen"}]})";
  for (const auto& [key, value, rules, path, words] : std::vector<Case>{
           {"crouching", "true", "{}", "crouching", "hides nobody"},
           {"perception", R"({"sight": 2})", "{}", "perception", "`stealth` or `fog`"},
           {"perception", R"({"around": 2})", R"({"stealth": true})", "perception.around",
            "without `fog`"},
           {"ai", picker, "{}", "ai.pickers[0].when", "no effect"}}) {
    EXPECT_TRUE(Sample()
                    .set(ford_file, "/rules", rules)
                    .set(ford_file, "/deployments/1/" + key, value)
                    .warns("deployments[1]." + path, words));
    EXPECT_TRUE(plain_unit_with(key, value).set(duel_file, "/rules", rules).is_clean());
  }
}

TEST(Options, UnderCountersATurnBeginsForBothTeamsAtOnce) {
  Sample sample;
  sample.set(duel_file, "/conditions/victory",
             R"({"type": "turn_reached", "turn": 1, "team": "enemy"})");
  EXPECT_TRUE(sample.is_clean());
  EXPECT_TRUE(sample.set(duel_file, "/rules/turn_order", R"("ctr")")
                  .warns("conditions.victory", "holds from the start"));
}

TEST(Options, AUnitsBearingIsReadAsWritten) {
  const auto bearing = [](const Deployment& unit) {
    return std::tuple(unit.facing, unit.initiative, unit.crouching, unit.invisible, unit.perception,
                      unit.conduct.has_value());
  };
  const auto units =
      yard_with("/deployments/0/invisible", "true").pack()->scenarios.at("yard").deployments;
  EXPECT_EQ(bearing(units.at(0)),
            std::tuple(Facing::east, 4, true, true, Perception{4, 6, 2}, false));
  EXPECT_EQ(bearing(units.at(2)),
            std::tuple(Facing::south, 5, false, false, Perception{5, 5, 1}, false));
}

TEST(Options, ArePartOfTheHashAndSurvivePinning) {
  const pack::Loaded loaded = Sample().load();
  for (const auto& [pointer, value] :
       std::map<std::string, std::string>{{"/rules/no_random", "false"},
                                          {"/map/walls", "[]"},
                                          {"/traps/0/pos", "[3, 2]"},
                                          {"/deployments/1/ai/mode", R"("priority")"}}) {
    EXPECT_NE(yard_with(pointer, value).pack()->hash, loaded.pack->hash) << pointer;
  }
  const Scenario pinned = pack::load_pinned(loaded.canonical).pack->scenarios.at("yard");
  EXPECT_TRUE(pinned.rules.fog);
  EXPECT_TRUE(pinned.map.barriers.has_wall({3, 0}, Facing::east));
  EXPECT_EQ(pinned.deployments.at(1).conduct->patrol_id, "round");
}

TEST(Patrols, AreReadAsWritten) {
  const Patrol patrol = yard().patrols.at(0);
  ASSERT_EQ(patrol.nodes.size(), 2U);
  EXPECT_EQ(std::tie(patrol.nodes[0].cell, patrol.nodes[0].facing, patrol.nodes[0].reverse_facing),
            std::tuple(Cell{2, 2}, Facing::west, Facing::north));
  EXPECT_EQ(patrol.nodes[1].facing, std::nullopt);
}

TEST(Patrols, HaveAnIdOfTheirOwnAndANode) {
  EXPECT_TRUE(yard_with("/deployments/1/ai/patrol", R"("ruond")")
                  .fails("deployments[1].ai.patrol", "did you mean `round`?"));
  EXPECT_TRUE(yard_with("/patrols/1", R"({"id": "round", "nodes": [{"pos": [2, 0]}]})")
                  .fails("patrols[1].id", "duplicate patrol id"));
  EXPECT_TRUE(yard_with("/patrols/0/nodes", "[]").fails("patrols[0].nodes", "at least one"));
  EXPECT_TRUE(yard_with("/patrols/0/nodes/1", "[5, 2]").fails("patrols[0].nodes[1]", R"({"pos")"));
}

TEST(Patrols, HoldOneUnit) {
  EXPECT_TRUE(yard_with("/deployments/2/ai", R"({"patrol": "round"})")
                  .fails("deployments[2].ai.patrol", "holds one unit, and `watchman`"));
  EXPECT_TRUE(yard_with("/events", R"([{"when": {"type": "turn_start", "turn": 3}, "actions": [
      {"type": "spawn_deployment", "deployment":
        {"unit_id": "relief", "class_id": "levy", "team": "enemy", "ai": {"patrol": "round"}}}]}])")
                  .warns("events[0].actions[0].deployment.ai.patrol", "may still have"));
}

TEST(Patrols, ANodeThatTheGuardCannotReachIsAWarning) {
  Sample sample = yard_with("/map/walls", "[[[2, 0], [3, 0]], [[2, 0], [2, 1]]]");
  EXPECT_TRUE(Sample(sample)
                  .set(yard_file, "/patrols/0/nodes/0/pos", "[2, 0]")
                  .warns("patrols[0].nodes[0].pos", "`watchman` cannot get to [2, 0]"));
  sample.set(yard_file, "/patrols/1", R"({"id": "spare", "nodes": [{"pos": [3, 0]}]})");
  EXPECT_TRUE(sample.is_clean());
  EXPECT_TRUE(sample.set(yard_file, "/patrols/1/nodes/0/pos", "[2, 0]")
                  .warns("patrols[1].nodes[0].pos", "no guard can"));
}

TEST(Patrols, NeedAGuardWhichEveryEnemyOfAStealthMissionIs) {
  Sample sample;
  sample.set(ford_file, "/patrols", R"([{"id": "bank", "nodes": [{"pos": [3, 0]}]}])");
  EXPECT_TRUE(sample.warns("patrols[0].id", "nobody walks"));
  EXPECT_TRUE(Sample(sample).set(ford_file, "/rules", R"({"stealth": true})").is_clean());
  EXPECT_TRUE(sample.set(ford_file, "/deployments/1/ai", R"({"patrol": "bank"})").is_clean());
}

TEST(Pickers, AreReadAsWritten) {
  const Conduct conduct = *yard().deployments.at(1).conduct;
  EXPECT_EQ(std::tie(conduct.personality, conduct.picker.mode),
            std::tuple(Personality::brash, PickMode::sequence));
  const Picker& first = conduct.picker.pickers.at(0);
  EXPECT_EQ(std::tie(first.skill_id, first.when), std::tuple("yell", Criterion::ally_unaware));
  const Picker& group = conduct.picker.pickers.at(1);
  EXPECT_EQ(std::tie(group.skill_id, group.mode), std::tuple("", PickMode::random));
  EXPECT_EQ(group.pickers.at(0).when, Criterion::foe_seen);
  EXPECT_EQ(std::tie(group.pickers.at(1).skill_id, group.pickers.at(1).when),
            std::tuple(basic_attack, Criterion::always));
}

Sample picking(std::string_view picker) { return yard_with("/deployments/1/ai/pickers/0", picker); }

TEST(Pickers, NameASkillThatTheUnitHas) {
  const char* path = "deployments[1].ai.pickers[0].skill";
  EXPECT_TRUE(picking(R"({"skill": "atack"})").fails(path, "did you mean `attack`?"));
  EXPECT_TRUE(picking(R"({"skill": "mend"})").fails(path, "`watchman` does not have the skill"));
  EXPECT_TRUE(Sample()
                  .drop(yard_file, "/deployments/1/equipment")
                  .fails("deployments[1].ai.pickers[1].pickers[0].skill", "does not have"));
}

TEST(Pickers, MayNameASkillThatComesWithPromotion) {
  EXPECT_TRUE(yard_with("/deployments/2/class_id", R"("hero")")
                  .set(yard_file, "/deployments/2/ai", R"({"pickers": [{"skill": "mend"}]})")
                  .is_clean());
}

TEST(Pickers, OfATrapAreAWarning) {
  EXPECT_TRUE(yard_with("/deployments/0/ai", R"({"pickers": [{"skill": "snare"}]})")
                  .warns("deployments[0].ai.pickers[0].skill", "never usable"));
}

TEST(Pickers, AreOneSkillOrAGroup) {
  const std::string path = "deployments[1].ai.pickers[0]";
  EXPECT_TRUE(picking(R"("yell")").fails(path, R"({"skill": "attack"})"));
  EXPECT_TRUE(picking("{}").fails(path, "missing key `skill`"));
  EXPECT_TRUE(picking(R"({"pickers": []})").fails(path + ".pickers", "at least one"));
  EXPECT_TRUE(picking(R"({"skill": "yell", "pickers": [{"skill": "yell"}]})")
                  .fails(path + ".skill", "not both"));
  EXPECT_TRUE(picking(R"({"when": "foe_seen", "pickers": [{"skill": "yell"}]})")
                  .fails(path + ".when", "a group has no `when`"));
  EXPECT_TRUE(picking(R"({"skill": "yell", "mode": "random"})").warns(path + ".mode", "no effect"));
}

TEST(Pickers, NestFourGroupsDeep) {
  std::string picker = R"({"skill": "yell"})";
  std::string path = "deployments[1].ai.pickers[0]";
  const auto wrap = [&] { picker = R"({"pickers": [)" + picker + "]}"; };
  for (int depth = 0; depth < 4; ++depth) {
    wrap();
    path += ".pickers[0]";
  }
  EXPECT_TRUE(picking(picker).is_clean());
  wrap();
  EXPECT_TRUE(picking(picker).fails(path + ".pickers", "at most 4 deep"));
}

TEST(Objects, AreReadAsWritten) {
  const Scenario scenario = yard_with("/ground_items/1", R"({"item_id": "seal", "pos": [1, 2]})")
                                .pack()
                                ->scenarios.at("yard");
  const PlacedItem& beans = scenario.ground_items.at(0);
  EXPECT_EQ(std::tie(beans.item_id, beans.cell, beans.count), std::tuple("bean", Cell{1, 2}, 2));
  EXPECT_EQ(scenario.ground_items.at(1).count, 1);
  const PlacedTrap& trap = scenario.traps.at(0);
  EXPECT_EQ(std::tie(trap.skill_id, trap.team, trap.cell),
            std::tuple("snare", Team::enemy, Cell{3, 1}));
}

TEST(Objects, ATrapNamesATrapSkill) {
  EXPECT_TRUE(yard_with("/traps/0/skill_id", R"("spark")")
                  .fails("traps[0].skill_id", "not of the kind `trap`; known: `snare`"));
}

TEST(Objects, ACellHoldsOneTrapOfEachTeam) {
  Sample sample = yard_with("/traps/1", R"({"skill_id": "snare", "team": "enemy", "pos": [3, 1]})");
  EXPECT_TRUE(sample.fails("traps[1].pos", "has a trap on [3, 1] already"));
  EXPECT_TRUE(sample.set(yard_file, "/traps/1/team", R"("player")").is_clean());
}

Sample with_skill(std::string_view skill) { return Sample().set(skills_file, "/trick", skill); }

TEST(SkillShapes, AreReadAsWritten) {
  const auto skills = Sample().pack()->defs.skills;
  const Skill& volley = skills.at("volley");
  EXPECT_EQ(std::tie(volley.shape, volley.size, volley.pierce, volley.noise, volley.fixed_damage),
            std::tuple(Shape::line, 4, true, 3, 2));
  const Skill& wildfire = skills.at("wildfire");
  EXPECT_EQ(std::tie(wildfire.shape, wildfire.size, wildfire.walls, wildfire.fixed_damage),
            std::tuple(Shape::radius, 1, WallRule::over, std::nullopt));
  EXPECT_EQ(skills.at("snare").kind, SkillKind::trap);
}

TEST(SkillShapes, AShoutCarriesSixStepsThroughWallsUnlessItSaysOtherwise) {
  const auto skills = with_skill(R"({"kind": "shout", "size": 2, "noise": 0})").pack()->defs.skills;
  const Skill& yell = skills.at("yell");
  EXPECT_EQ(std::tie(yell.target, yell.range, yell.shape, yell.size, yell.walls, yell.noise),
            std::tuple(SkillTarget::ally, Range{0, 0}, Shape::radius, 6, WallRule::ignore, 5));
  EXPECT_EQ(std::tie(skills.at("trick").size, skills.at("trick").noise), std::tuple(2, 0));
  EXPECT_TRUE(
      with_skill(R"({"kind": "shout", "target": "enemy"})").fails("trick.target", "allies"));
}

TEST(SkillShapes, AnAreaNeedsASize) {
  EXPECT_TRUE(with_skill(R"({"kind": "damage", "shape": "cone"})").fails("trick", "key `size`"));
  EXPECT_TRUE(with_skill(R"({"kind": "damage", "shape": "line", "size": 0})")
                  .fails("trick.size", "at least 1"));
  EXPECT_TRUE(with_skill(R"({"kind": "damage", "shape": "radius", "size": 0})").is_clean());
}

TEST(SkillShapes, ATrapIsOneCellOrARadius) {
  EXPECT_TRUE(with_skill(R"({"kind": "trap", "shape": "radius", "size": 1})").is_clean());
  EXPECT_TRUE(with_skill(R"({"kind": "trap", "shape": "line", "size": 2})")
                  .fails("trick.shape", "`single` or `radius`"));
}

TEST(SkillShapes, AKeyThatTheKindOrShapeIgnoresIsAWarning) {
  for (const auto& [skill, key, value] : std::to_array<std::array<std::string, 3>>({
           {"spark", "size", "2"},
           {"wildfire", "pierce", "true"},
           {"volley", "range", "[1, 2]"},
           {"volley", "walls", R"("over")"},
           {"volley", "power", "5"},
           {"mend", "fixed_damage", "2"},
           {"yell", "power", "2"},
           {"snare", "target", R"("enemy")"},
       })) {
    EXPECT_TRUE(Sample()
                    .set(skills_file, std::string("/").append(skill).append("/").append(key), value)
                    .warns(std::string(skill).append(".").append(key), "no effect"));
  }
}

TEST(GrantedSkills, AreReadWithAWeaponsNoiseAndFixedDamage) {
  const Item repeater = Sample().pack()->defs.items.at("repeater");
  EXPECT_THAT(repeater.grants_skills, ElementsAre("volley"));
  EXPECT_EQ(std::tie(repeater.noise, repeater.fixed_damage), std::tuple(2, 1));
}

TEST(GrantedSkills, AreKnownSkillsOnGear) {
  EXPECT_TRUE(Sample()
                  .set(items_file, "/repeater/grants_skills/0", R"("voley")")
                  .fails("repeater.grants_skills[0]", "did you mean `volley`?"));
  EXPECT_TRUE(Sample()
                  .set(items_file, "/bean/grants_skills", R"(["volley"])")
                  .warns("bean.grants_skills", "no effect"));
  EXPECT_TRUE(Sample().set(items_file, "/robe/noise", "2").warns("robe.noise", "no effect"));
}

}  // namespace
}  // namespace guandu::test

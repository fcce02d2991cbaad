// What the files say is what the pack holds.
#include <gmock/gmock.h>

#include "sample.hpp"
#include "shared/army/career.hpp"
#include "tests/support/files.hpp"

namespace guandu::test {
namespace {

using testing::ElementsAre;

TEST(Content, TheShippedPackHasNoProblemAtAll) {
  const pack::Loaded loaded = pack::load(read_pack_files(source_path("data")));
  EXPECT_TRUE(loaded.problems.empty()) << listed(loaded.problems);
  EXPECT_NE(loaded.pack, nullptr);
}

TEST(Content, OfficersAreReadAsWritten) {
  const Officer officer = Sample().pack()->defs.officers.at("cao_cao");
  EXPECT_EQ(std::tie(officer.name, officer.faction, officer.class_id, officer.level, officer.exp),
            std::tuple("Cao Cao", "wei", "hero", 2, 10));
  EXPECT_EQ(officer.base, (SomeStats{{60, 10, 15, 8, 12, 8}}));
  EXPECT_EQ(officer.growth_bonus, (Stats{{0, 0, 1, 0, 0, 0}}));
  EXPECT_THAT(officer.skills, ElementsAre("mend"));
  EXPECT_THAT(officer.equipment.values, ElementsAre("sword", "robe", ""));
}

TEST(Content, ClassesAreReadAsWritten) {
  const auto classes = Sample().pack()->defs.classes;
  const UnitClass& hero = classes.at("hero");
  EXPECT_THAT(hero.growth.values,
              ElementsAre(Grade::b, Grade::c, Grade::a, Grade::b, Grade::s, Grade::d));
  EXPECT_EQ(hero.base_bonus, (Stats{{2, 0, 1, 0, 0, 0}}));
  EXPECT_THAT(hero.equipment_types[Slot::accessory], ElementsAre("token"));
  EXPECT_EQ(std::tie(hero.promotion->level, hero.promotion->class_id), std::tuple(5, "lord"));
  const UnitClass& rider = classes.at("rider");
  EXPECT_EQ(std::tie(rider.name, rider.move_type, rider.move), std::tuple("rider", "mounted", 5));
  EXPECT_EQ(classes.at("levy").base, (SomeStats{{14, {}, 7, 2, {}, {}}}));
}

TEST(Content, ItemsAreReadAsWritten) {
  const auto items = Sample()
                         .set(items_file, "/bean/effects/1", R"({"type": "heal_mp", "amount": 3})")
                         .set(items_file, "/bean/effects/2", R"({"type": "heal_hp", "amount": 5})")
                         .pack()
                         ->defs.items;
  const Item& sword = items.at("sword");
  EXPECT_EQ(std::tie(sword.slot, sword.type, sword.price, sword.durability, sword.max_enhancement),
            std::tuple(Slot::weapon, "blade", 300, 40, 2));
  EXPECT_EQ(sword.bonuses[Stat::attack], 3);
  EXPECT_EQ(items.at("seal").slot, Slot::accessory);
  const Item& bean = items.at("bean");
  EXPECT_EQ(std::tuple(bean.slot.has_value(), bean.heals_hp, bean.heals_mp),
            std::tuple(false, 25, 3));
}

TEST(Content, ASkillsTargetFollowsFromItsKindUnlessGiven) {
  const auto skills = Sample()
                          .set(skills_file, "/rest", R"({"kind": "heal", "target": "self"})")
                          .pack()
                          ->defs.skills;
  const Skill& spark = skills.at("spark");
  EXPECT_EQ(std::tie(spark.kind, spark.target, spark.mp_cost, spark.range, spark.power),
            std::tuple(SkillKind::damage, SkillTarget::enemy, 2, Range{1, 2}, 4));
  EXPECT_EQ(skills.at("mend").target, SkillTarget::ally);
  EXPECT_EQ(skills.at("rest").range, (Range{0, 0}));
}

TEST(Content, TheRulesFileOverridesOnlyWhatItGives) {
  const Rules rules = Sample().pack()->defs.rules;
  EXPECT_EQ(rules.default_base, (Stats{{28, 0, 10, 5, 5, 5}}));
  EXPECT_THAT(rules.growth[Stat::hp], ElementsAre(101, 102, 103, 104, 105, 106));
  EXPECT_THAT(rules.growth[Stat::mp], ElementsAre(0, 25, 51, 100, 150, 200));
  EXPECT_THAT(
      (std::array{rules.counter_percent, rules.exp_hit, rules.exp_counter_hit, rules.exp_miss,
                  rules.exp_skill, rules.exp_defeat, rules.exp_percent_per_level,
                  rules.exp_per_level, rules.max_level, rules.sell_percent, rules.max_enhancement,
                  rules.enhance_percent, rules.repair_percent}),
      ElementsAre(70, 21, 11, 5, 22, 31, 12, 90, 40, 45, 4, 55, 60));
  EXPECT_EQ(Sample().remove(rules_file).pack()->defs.rules.max_level, Rules{}.max_level);
  EXPECT_EQ(Sample().put(rules_file, "{}").pack()->defs.rules.max_level, Rules{}.max_level);
}

TEST(Content, AMapRunsFromItsTopRowAndCostsAbove99AreImpassable) {
  const Map map =
      Sample().set(terrain_file, "/W/move_cost/foot", "5000").pack()->scenarios.at("ford").map;
  const Terrain& forest = map.terrain_at({2, 0});
  EXPECT_EQ(std::tie(forest.id, forest.defense, forest.avoid), std::tuple("forest", 2, 15));
  EXPECT_EQ(map.terrain_at({4, 1}).move_costs.at("foot"), impassable);
}

TEST(Content, DeploymentsAreReadAsWritten) {
  const auto units = Sample().pack()->scenarios.at("pass").deployments;
  ASSERT_EQ(units.size(), 6U);
  EXPECT_EQ(units[0].unit_id, "cao_cao");
  EXPECT_TRUE(units[1].requires_joined);
  EXPECT_EQ(std::tie(units[2].name, units[2].team, units[2].controllable,
                     units[2].persist_progression, units[2].ai_target_priority),
            std::tuple("Envoy", Team::player, false, false, 6));
  EXPECT_EQ(std::tie(units[3].position, units[3].level, units[3].exp, units[3].base[Stat::hp]),
            std::tuple(Cell{7, 1}, 3, 5, 20));
  EXPECT_EQ(units[3].equipment[Slot::weapon], "lance");
  EXPECT_EQ(units[4].overrides.move_type, "water");
}

TEST(Content, NullEquipmentBaresASlotAndAnOmittedOneKeepsTheOfficers) {
  const auto pack = Sample().set(ford_file, "/deployments/0/equipment/weapon", "null").pack();
  const Career career = fresh_career(pack->scenarios.at("ford").deployments[0], pack->defs);
  EXPECT_EQ(career.equipment[Slot::weapon], std::nullopt);
  EXPECT_EQ(career.equipment[Slot::armor], Gear{"robe"});
}

TEST(Content, AnInlineUnitHasExactlyItsFlatStatsHoweverTheyAreSpelt) {
  for (const Sample& sample :
       {Sample(), Sample().drop(pass_file, "/units/0/hp").drop(pass_file, "/units/0/max_mp"),
        Sample()
            .drop(pass_file, "/units/0/min_range")
            .set(pass_file, "/units/0/range", "[2, 3]")}) {
    const auto pack = sample.pack();
    const Deployment& unit = pack->scenarios.at("pass").deployments.back();
    EXPECT_EQ(sheet_of(fresh_career(unit, pack->defs), pack->defs, unit.overrides),
              (Sheet{{{12, 1, 9, 1, 2, 3}}, 3, "foot", {2, 3}}));
  }
}

TEST(Content, ConditionsAreReadAsWrittenAndDefaultToARout) {
  const auto pack = Sample().pack();
  const Scenario& pass = pack->scenarios.at("pass");
  EXPECT_EQ(pass.victory.kind, ConditionKind::any);
  EXPECT_EQ(pass.victory.parts.at(0).after_event, "second_wave");
  EXPECT_EQ(pass.victory.parts.at(1).cell, (Cell{8, 0}));
  EXPECT_THAT(pass.defeat.parts.at(1).units.unit_ids, ElementsAre("envoy"));
  EXPECT_EQ(std::tie(pass.defeat.parts.at(2).kind, pass.defeat.parts.at(2).turn),
            std::tuple(ConditionKind::turn_limit, 12));
  const Scenario& ford = pack->scenarios.at("ford");
  EXPECT_EQ(ford.victory.units.team, Team::enemy);
  EXPECT_EQ(ford.defeat.units.team, Team::player);
}

TEST(Content, EventsAreReadAsWrittenAndFireOnceByDefault) {
  const auto events = Sample().pack()->scenarios.at("pass").events;
  EXPECT_EQ(std::tie(events.at(0).when.kind, events[0].when.units.team, events[0].when.turn),
            std::tuple(TriggerKind::turn_start, Team::enemy, 2));
  EXPECT_EQ(std::get<ObjectiveAction>(events[0].actions.at(1)).defeat, "Time runs out.");
  EXPECT_TRUE(events.at(1).once);
  EXPECT_EQ(events[1].when.campaign_flags, (Flags{{"scouts", 2}}));
  EXPECT_EQ(std::get<SpawnAction>(events[1].actions.at(1)).deployments.size(), 2U);
}

TEST(Content, EventsWithoutIdsAreToldApart) {
  const std::string event = R"({"when": {"type": "battle_begin"}, "actions": []})";
  const auto pack = Sample().set(ford_file, "/events", "[" + event + "," + event + "]").pack();
  const auto& events = pack->scenarios.at("ford").events;
  EXPECT_NE(events.at(0).id, events.at(1).id);
}

TEST(Content, ConditionalLinesAndWaresFollowThePlainOnesWithTheirFlags) {
  const Scenario pass = Sample().pack()->scenarios.at("pass");
  EXPECT_EQ(pass.briefing.lines.at(0).campaign_flags, Flags{});
  EXPECT_EQ(pass.briefing.lines.at(1).campaign_flags, (Flags{{"pursued", true}}));
  const ShopEntry& sword = pass.shop.entries.at(1).value;
  EXPECT_EQ(std::tie(sword.item_id, sword.stock, sword.unlock_flag),
            std::tuple("sword", 1, "rested"));
  EXPECT_EQ(pass.shop.entries.at(2).campaign_flags, (Flags{{"road", "north"}}));
  EXPECT_EQ(pass.shop.sell_percent, 30);
}

TEST(Content, RewardsDialogueAndChoicesAreReadAsWritten) {
  const Scenario ford = Sample().pack()->scenarios.at("ford");
  EXPECT_THAT(ford.rewards.items, ElementsAre("bean", "bean", "seal"));
  EXPECT_THAT(ford.post_battle_dialogue,
              ElementsAre(Line{"", "The river is quiet."}, Line{"Cao Cao", "Onward."}));
  const Choice& pursue = ford.choices.at(0);
  EXPECT_EQ(pursue.set_flags, (Flags{{"pursued", true}, {"road", "north"}, {"scouts", 2}}));
  EXPECT_EQ(std::tuple(ford.rewards.gold, pursue.rewards.gold), std::tuple(300, 50));
  EXPECT_THAT(pursue.rewards.join_officers, ElementsAre("yue_jin"));
}

TEST(Content, AChapterWithoutADateFollowsTheOneBeforeByAMonth) {
  const auto dates = [](const Sample& sample) {
    const Campaign campaign = sample.pack()->campaigns.at("rise");
    return std::vector{campaign.start_date, campaign.chapters[0].date, campaign.chapters[1].date};
  };
  EXPECT_THAT(dates(Sample()), ElementsAre(Date{184, 2}, Date{184, 3}, Date{184, 4}));
  EXPECT_THAT(dates(Sample().drop(ford_file, "/date")),
              ElementsAre(Date{184, 2}, Date{184, 2}, Date{184, 3}));
  EXPECT_THAT(dates(Sample().drop(campaign_file, "/start_date")),
              ElementsAre(Date{184, 3}, Date{184, 3}, Date{184, 4}));
  EXPECT_THAT(dates(Sample().drop(campaign_file, "/start_date").drop(ford_file, "/date")),
              ElementsAre(Date{180, 1}, Date{180, 1}, Date{180, 2}));
}

TEST(Content, EventRowsCountFromOneAndKeepCompactJson) {
  EXPECT_THAT(
      Sample().retype(campaign_file, "184, 4", "184.0, 0.4e1").pack()->campaigns.at("rise").events,
      ElementsAre(EventRow{1, EventTarget::month, 1000, R"(["Date","==",184,4])",
                           R"([["NoticeToHistoryLog","Rain.",2],["DeleteEvent"]])"},
                  EventRow{2, EventTarget::pre_month, 5, "true", R"([["GrantGold",10]])"}));
}

}  // namespace
}  // namespace guandu::test

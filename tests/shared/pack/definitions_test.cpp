// The checks on the files under defs/.
#include "sample.hpp"

namespace guandu::test {
namespace {

TEST(Values, ANumberMustBeWhole) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/move", "2.5")
                  .fails("hero.move", "a whole number from 0 to 255, found `2.5`"));
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/move", "4.0000000000000000001")
                  .fails("hero.move", "a whole number"));
}

TEST(Values, ANumberThatDoesNotFitIsNotWrapped) {
  EXPECT_TRUE(
      Sample().set(classes_file, "/hero/move", "4294967300").fails("hero.move", "from 0 to 255"));
  EXPECT_TRUE(
      Sample().set(classes_file, "/hero/move", "1e400").fails("hero.move", "from 0 to 255"));
  EXPECT_TRUE(Sample().set(classes_file, "/hero/move", "-1").fails("hero.move", "from 0 to 255"));
}

TEST(Values, AQuotedNumberIsNamedAsTheCause) {
  EXPECT_TRUE(
      Sample().set(classes_file, "/hero/move", R"("4")").fails("hero.move", "remove the quotes"));
}

TEST(Values, ANumberIsNotText) {
  EXPECT_TRUE(
      Sample().set(classes_file, "/hero/name", "7").fails("hero.name", "put it in double quotes"));
}

TEST(Values, ABlankNameIsRefused) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/name", R"(" ")")
                  .fails("hero.name", "`name` cannot be empty"));
}

TEST(Values, TextCannotHoldAZero) {
  EXPECT_TRUE(
      Sample().set(classes_file, "/hero/name", R"("a\u0000b")").fails("hero.name", "cannot hold"));
}

TEST(Values, AnIdCannotHaveStraySpaces) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/skills/0", R"("spark ")")
                  .fails("hero.skills[0]", "stray space"));
}

TEST(Values, OneIdIsNotAList) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/skills", R"("spark")")
                  .fails("hero.skills", "expected a list"));
}

TEST(Values, NullInAListIsRefused) {
  EXPECT_TRUE(
      Sample().set(classes_file, "/hero/skills/0", "null").fails("hero.skills[0]", "found null"));
}

TEST(Values, NullLeavesAnOptionalKeyOut) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/promotion", "null")
                  .set(classes_file, "/hero/name", "null")
                  .is_clean());
}

TEST(Values, AReversedRangeIsRefused) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/attack_range", "[3, 1]")
                  .fails("hero.attack_range", "did you mean [1, 3]?"));
}

TEST(Values, OneNumberIsNotARange) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/attack_range", "2")
                  .fails("hero.attack_range", "`[min, max]`"));
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/attack_range", "[1, 2, 3]")
                  .fails("hero.attack_range", "`[min, max]`"));
}

TEST(Values, AnUnknownKeyIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/portrait", R"("hero.png")")
                  .warns("hero.portrait", "unknown key `portrait` is ignored"));
}

TEST(Values, AKeyThatLooksMisspeltIsAnError) {
  EXPECT_TRUE(
      Sample().set(classes_file, "/levy/teir", "1").fails("levy.teir", "did you mean `tier`?"));
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/levy/moveType", R"("foot")")
                  .fails("levy.moveType", "did you mean `move_type`?"));
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/levy/base/defence", "1")
                  .fails("levy.base.defence", "did you mean `def`?"));
  EXPECT_TRUE(
      Sample().set(classes_file, "/levy/base/HP", "1").fails("levy.base.HP", "did you mean `hp`?"));
}

TEST(Values, ASchemaKeyIsAllowedEverywhere) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/$schema", R"("x")")
                  .set(classes_file, "/hero/$schema", R"("x")")
                  .set(classes_file, "/hero/growth/$schema", R"("x")")
                  .is_clean());
}

TEST(TerrainFile, AKeyIsOneCharacter) {
  EXPECT_TRUE(
      Sample().set(terrain_file, "/road", R"({"move_cost": {}})").fails("road", "one character"));
}

TEST(TerrainFile, AMoveCostIsAtLeastOne) {
  EXPECT_TRUE(
      Sample().set(terrain_file, "/F/move_cost/foot", "0").fails("F.move_cost.foot", "from 1 to"));
}

TEST(TerrainFile, MoveCostsAreRequired) {
  EXPECT_TRUE(Sample().drop(terrain_file, "/F/move_cost").fails("F", "missing key `move_cost`"));
}

TEST(TerrainFile, AMisspeltMoveTypeDoesNotSilentlyBarTheWay) {
  EXPECT_TRUE(Sample()
                  .drop(terrain_file, "/F/move_cost/mounted")
                  .set(terrain_file, "/F/move_cost/mountd", "3")
                  .fails("F.move_cost.mountd", "did you mean `mounted`?"));
}

TEST(TerrainFile, AColorThatIsNotHexIsAWarning) {
  EXPECT_TRUE(
      Sample().set(terrain_file, "/G/color", R"("grassy")").warns("G.color", "grey is used"));
}

TEST(TerrainFile, ARepeatedIdIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(terrain_file, "/M/id", R"("river")")
                  .warns("W.id", "duplicate terrain id `river`"));
}

TEST(SkillsFile, TheKindMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(skills_file, "/spark/kind", R"("damge")")
                  .fails("spark.kind", "did you mean `damage`?"));
}

TEST(SkillsFile, TheKindIsRequired) {
  EXPECT_TRUE(Sample().drop(skills_file, "/spark/kind").fails("spark", "missing key `kind`"));
}

TEST(SkillsFile, TheTargetMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(skills_file, "/spark/target", R"("everyone")")
                  .fails("spark.target", "known: `enemy`, `ally`, `self`"));
}

TEST(SkillsFile, TheStatMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(skills_file, "/spark/stat", R"("intelligence")")
                  .fails("spark.stat", "did you mean `int`?"));
}

TEST(SkillsFile, HealingFoesIsAWarning) {
  EXPECT_TRUE(
      Sample().set(skills_file, "/mend/target", R"("enemy")").warns("mend.target", "heals foes"));
}

TEST(SkillsFile, ASelfSkillThatCannotReachItsUserIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(skills_file, "/mend/target", R"("self")")
                  .set(skills_file, "/mend/range", "[1, 1]")
                  .warns("mend.range", "starts at 0"));
}

TEST(ItemsFile, TheKindMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(items_file, "/robe/kind", R"("armour")")
                  .fails("robe.kind", "did you mean `armor`?"));
}

TEST(ItemsFile, GearNeedsTheTypeOfItsKind) {
  EXPECT_TRUE(
      Sample().drop(items_file, "/robe/armor_type").fails("robe", "missing key `armor_type`"));
}

TEST(ItemsFile, AnEffectMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(items_file, "/bean/effects/0/type", R"("heal_xp")")
                  .fails("bean.effects[0].type", "unknown effect `heal_xp`"));
}

TEST(ItemsFile, AnEffectHasAPositiveAmount) {
  EXPECT_TRUE(Sample()
                  .set(items_file, "/bean/effects/0/amount", "0")
                  .fails("bean.effects[0].amount", "from 1 to 9999"));
}

TEST(ItemsFile, EffectsCannotAddUpPastTheLimit) {
  EXPECT_TRUE(Sample()
                  .set(items_file, "/bean/effects/1", R"({"type": "heal_hp", "amount": 9999})")
                  .fails("bean.effects[1]", "add up"));
}

TEST(ItemsFile, AConsumableNeedsAnEffect) {
  EXPECT_TRUE(
      Sample().set(items_file, "/bean/effects", "[]").fails("bean.effects", "needs an effect"));
}

TEST(ItemsFile, EffectsOnGearAreAWarning) {
  EXPECT_TRUE(Sample()
                  .set(items_file, "/sword/effects", R"([{"type": "heal_hp", "amount": 1}])")
                  .warns("sword.effects", "only on a consumable"));
}

TEST(ItemsFile, BonusesOnAConsumableAreAWarning) {
  EXPECT_TRUE(Sample()
                  .set(items_file, "/bean/bonuses", R"({"atk": 1})")
                  .warns("bean.bonuses", "no effect on a consumable"));
}

TEST(ItemsFile, APriceIsNotNegative) {
  EXPECT_TRUE(
      Sample().set(items_file, "/bean/price", "-1").fails("bean.price", "from 0 to 1000000"));
}

TEST(ItemsFile, ATypeThatNoClassWearsIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(items_file, "/seal/accessory_type", R"("tokn")")
                  .warns("seal.accessory_type", "did you mean `token`?"));
}

TEST(ClassesFile, ASkillMustExist) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/skills/0", R"("sparc")")
                  .fails("hero.skills[0]", "unknown skill `sparc`; did you mean `spark`?"));
}

TEST(ClassesFile, ASkillListedTwiceIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/skills/1", R"("spark")")
                  .warns("hero.skills[1]", "listed twice"));
}

TEST(ClassesFile, AGradeMustBeKnown) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/growth/hp", R"("b")")
                  .fails("hero.growth.hp", "did you mean `B`?"));
}

TEST(ClassesFile, TheMoveTypeMustBeOneThatTerrainKnows) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/rider/move_type", R"("mouted")")
                  .fails("rider.move_type", "did you mean `mounted`?"));
}

TEST(ClassesFile, APromotionMustLeadToAClass) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/promotion/to", R"("lordd")")
                  .fails("hero.promotion.to", "did you mean `lord`?"));
}

TEST(ClassesFile, APromotionMustLeadToAHigherTier) {
  EXPECT_TRUE(
      Sample().set(classes_file, "/lord/tier", "1").fails("hero.promotion.to", "higher tier"));
}

TEST(ClassesFile, PromotionsCannotGoRoundInACircle) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/lord/promotion", R"({"level": 9, "to": "hero"})")
                  .fails("lord.promotion.to", "higher tier"));
}

TEST(ClassesFile, APromotionMustKeepEveryEquipmentType) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/lord/equipment_slots/accessory", "[]")
                  .fails("hero.promotion.to", "take away the accessory type `token`"));
}

TEST(ClassesFile, APromotionAboveTheLevelCapIsAWarning) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/hero/promotion/level", "41")
                  .warns("hero.promotion.level", "`max_level` is 40"));
}

TEST(OfficersFile, TheClassMustExist) {
  EXPECT_TRUE(Sample()
                  .set(officers_file, "/yue_jin/class_id", R"("levvy")")
                  .fails("yue_jin.class_id", "unknown class `levvy`; did you mean `levy`?"));
}

TEST(OfficersFile, TheClassIsRequired) {
  EXPECT_TRUE(
      Sample().drop(officers_file, "/cao_ren/class_id").fails("cao_ren", "missing key `class_id`"));
}

TEST(OfficersFile, ASkillMustExist) {
  EXPECT_TRUE(Sample()
                  .set(officers_file, "/cao_cao/skills/0", R"("fly")")
                  .fails("cao_cao.skills[0]", "unknown skill `fly`"));
}

TEST(OfficersFile, EquipmentMustExist) {
  EXPECT_TRUE(Sample()
                  .set(officers_file, "/cao_cao/equipment/weapon", R"("swrod")")
                  .fails("cao_cao.equipment.weapon", "did you mean `sword`?"));
}

TEST(OfficersFile, EquipmentMustBeInItsOwnSlot) {
  EXPECT_TRUE(Sample()
                  .set(officers_file, "/cao_cao/equipment/weapon", R"("robe")")
                  .fails("cao_cao.equipment.weapon", "does not go in the weapon slot"));
  EXPECT_TRUE(Sample()
                  .set(officers_file, "/cao_cao/equipment/armor", R"("bean")")
                  .fails("cao_cao.equipment.armor", "of kind `consumable`"));
}

TEST(OfficersFile, TheClassMustBeAbleToWearTheEquipment) {
  EXPECT_TRUE(Sample()
                  .set(officers_file, "/cao_cao/equipment/weapon", R"("lance")")
                  .fails("cao_cao.equipment.weapon", "cannot wear `lance`"));
  EXPECT_TRUE(
      Sample()
          .set(officers_file, "/cao_ren/equipment/accessory", R"("seal")")
          .fails("cao_ren.equipment.accessory", "`equipment_slots.accessory` lacks `token`"));
}

TEST(OfficersFile, TheLevelIsWithinThePacksCap) {
  EXPECT_TRUE(
      Sample().set(officers_file, "/cao_cao/level", "41").fails("cao_cao.level", "from 1 to 40"));
}

TEST(OfficersFile, ExpIsLessThanALevel) {
  EXPECT_TRUE(
      Sample().set(officers_file, "/cao_cao/exp", "90").fails("cao_cao.exp", "from 0 to 89"));
}

TEST(OfficersFile, BaseHpIsPositive) {
  EXPECT_TRUE(Sample()
                  .set(officers_file, "/cao_cao/base/hp", "0")
                  .fails("cao_cao.base.hp", "from 1 to 9999"));
}

TEST(RulesFile, ALevelCostsSomeExp) {
  EXPECT_TRUE(
      Sample().set(rules_file, "/exp_per_level", "0").fails("exp_per_level", "from 1 to 9999"));
}

TEST(RulesFile, SellingBackCannotMintGold) {
  EXPECT_TRUE(
      Sample().set(rules_file, "/sell_percent", "101").fails("sell_percent", "from 0 to 100"));
}

TEST(RulesFile, AnUnreadableLevelCapIsNotHeldAgainstOtherFiles) {
  EXPECT_TRUE(Sample()
                  .set(officers_file, "/cao_cao/level", "60")
                  .set(rules_file, "/max_level", R"("99")")
                  .fails("max_level", "remove the quotes"));
}

}  // namespace
}  // namespace guandu::test

#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(Stats, WithNothingGivenAreTheDefaults) {
  EXPECT_EQ(Field("Ab").start()['A'].sheet().stats, (Stats{{30, 0, 10, 5, 5, 5}}));
}

TEST(Stats, BaseComesFromDeploymentThenOfficerThenClassStatByStat) {
  Field field("Ab");
  field.defs.classes["soldier"].base = {{21, {}, 22, 23, {}, {}}};
  field['A'].officer_id = "cao";  // 38 HP and 13 attack.
  field['A'].base[Stat::hp] = 50;
  EXPECT_EQ(field.start().career('A').base, (Stats{{50, 0, 13, 23, 5, 5}}));
}

TEST(Stats, AreBasePlusClassBonusPlusGrowthPlusEquipment) {
  Field field("Ab");
  field.defs.rules.growth[Stat::attack][static_cast<std::size_t>(Grade::c)] = 150;
  field.defs.classes["squire"].growth[Stat::attack] = Grade::c;
  field['A'].officer_id = "cao";
  field['A'].class_id = "squire";
  field['A'].level = 2;
  // Two and a half points of growth, one of them the officer's own, count as two.
  EXPECT_EQ(field.start()['A'].stat(Stat::attack), 13 + 2 + 2 + 3);
}

TEST(Stats, FractionsOfGrowthAddUpOverLevels) {
  Field field("Ab");
  field['A'].class_id = "squire";  // Three quarters of a point of defense a level.
  for (const auto& [level, defense] : {std::pair{1, 5}, {2, 5}, {3, 6}, {5, 8}}) {
    field['A'].level = level;
    EXPECT_EQ(field.start()['A'].stat(Stat::defense), defense) << level;
  }
}

TEST(Stats, OfAnInlineUnitAreFinal) {
  Field field("Ab");
  field['A'].class_id = "squire";
  field['A'].level = 9;
  field['A'].equipment[Slot::weapon] = "bow";
  field['A'].final_stats = {{41, 3, 17, 9, 2, 8}};
  field['A'].overrides = {.move = 7, .min_range = 1, .max_range = 2};
  const Sheet sheet = field.start()['A'].sheet();
  EXPECT_EQ(sheet.stats, (Stats{{41, 3, 17, 9, 2, 8}}));
  EXPECT_EQ(sheet.move, 7);
  EXPECT_EQ(sheet.range, (Range{1, 2}));
}

TEST(Officer, SuppliesNameClassLevelExpAndEquipment) {
  Field field("Ab");
  field.defs.officers["cao"].level = 4;
  field.defs.officers["cao"].exp = 35;
  field['A'].officer_id = "cao";
  field['A'].class_id = "";
  const Game game = field.start();
  EXPECT_EQ(game['A'].identity.name, "Cao Cao");
  EXPECT_EQ(game.career('A').class_id, "soldier");
  EXPECT_EQ(game.career('A').level, 4);
  EXPECT_EQ(game.career('A').exp, 35);
  EXPECT_EQ(game.career('A').equipment[Slot::weapon], Gear{"sword"});
}

TEST(Officer, WhoHasToHaveJoinedAppearsOnlyOnceJoined) {
  Field field("ABc");
  field['B'].officer_id = "dun";
  field['B'].requires_joined = true;
  EXPECT_EQ(field.start().id('B'), UnitId::none);
  field.setup.origin.joined_officers = {"dun"};
  EXPECT_TRUE(field.start()['B'].fielded());
}

TEST(Officer, OnTheEnemySideIgnoresTheRoster) {
  Field field("Ab");
  field['b'].officer_id = "ren";
  field.setup.origin.roster["ren"] = {.class_id = "knight", .level = 20};
  EXPECT_EQ(field.start().career('b').level, 1);
}

TEST(Range, IsTheLowestMinimumAndHighestMaximumOfClassAndWeapon) {
  Field field("ABCd");
  field['A'].equipment[Slot::weapon] = "bow";
  field['B'].class_id = field['C'].class_id = "archer";
  field['B'].equipment[Slot::weapon] = "sword";
  field['C'].equipment[Slot::weapon] = "bow";
  const Game game = field.start();
  EXPECT_EQ(game['A'].sheet().range, (Range{1, 3}));
  EXPECT_EQ(game['B'].sheet().range, (Range{1, 2}));
  EXPECT_EQ(game['C'].sheet().range, (Range{2, 3}));
}

TEST(Skills, ComeFromClassOfficerAndDeploymentEachOnce) {
  Field field("Ab");
  field.defs.skills["spark"] = field.defs.skills["blaze"] = field.defs.skills["fire"];
  field.defs.officers["ren"].skills = {"spark", "fire"};
  field['A'].officer_id = "ren";
  field['A'].class_id = "mage";
  field['A'].skills = {"blaze", "mend"};
  EXPECT_THAT(field.start()['A'].sheet().skills,
              UnorderedElementsAre("fire", "mend", "spark", "blaze"));
}

Field with_protected_unit() {
  Field field("AP. .b.");
  field['P'].controllable = false;
  field.make_every_blow_land();
  return field;
}

TEST(ProtectedUnit, TakesNoOrders) {
  Field field = with_protected_unit();
  field.stock("sword");
  Game game = field.open();
  EXPECT_EQ(game.place('P', {0, 0}).rejection(), Rejection::uncontrollable);
  EXPECT_EQ(game.set_fielded('P', false).rejection(), Rejection::uncontrollable);
  game.end_phase();
  EXPECT_EQ(game.move('P', {2, 0}).rejection(), Rejection::uncontrollable);
  EXPECT_EQ(game.attack('P', 'b').rejection(), Rejection::uncontrollable);
  EXPECT_EQ(game.equip('P', Slot::weapon, "sword").rejection(), Rejection::uncontrollable);
  EXPECT_THAT(game.options('P').moves, IsEmpty());
}

TEST(ProtectedUnit, CanBeAttackedAndHealed) {
  Field field = with_protected_unit();
  field['A'].class_id = "mage";
  Game game = field.start();
  game.end_phase();
  game.attack('b', 'P');
  EXPECT_EQ(game.hp('P'), 25);
  game.end_phase();
  game.cast('A', "mend", 'P');
  EXPECT_EQ(game.hp('P'), 30);
}

TEST(ProtectedUnit, CanLoseTheBattleByFalling) {
  Field field = with_protected_unit();
  field['P'].base[Stat::hp] = 1;
  field.scenario.defeat = {ConditionKind::any_unit_defeated, {.unit_ids = {"P"}}};
  Game game = field.start();
  game.end_phase();
  game.attack('b', 'P');
  EXPECT_EQ(game.winner(), Team::enemy);
}

}  // namespace
}  // namespace guandu::test

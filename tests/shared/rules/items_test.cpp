#include <gmock/gmock.h>

#include "tests/shared/fixtures/field.hpp"

namespace guandu::test {
namespace {

using testing::IsEmpty;

Game supplied_with(const std::vector<std::string>& items) {
  Field field("AB.C d...");
  field['B'].class_id = "mage";
  for (const std::string& item : items) field.stock(item);
  return field.start();
}

TEST(Consumable, RestoresHpUpToTheMaximumAndIsUsedUp) {
  Game game = supplied_with({"bean", "bean"});
  game.status('A').hp = 4;
  game.use('A', "bean", 'A');
  EXPECT_EQ(game.hp('A'), 24);
  EXPECT_EQ(game.inventory().consumables.at("bean"), 1);
  game.use('B', "bean", 'A');
  EXPECT_EQ(game.hp('A'), 30);
  game.status('C').hp = 4;
  EXPECT_EQ(game.use('C', "bean", 'C').rejection(), Rejection::item_not_held);
}

TEST(Consumable, RestoresMpAndSpendsTheActionOfItsUserOnly) {
  Game game = supplied_with({"wine"});
  game.status('B').mp = 1;
  game.use('A', "wine", 'B');
  EXPECT_EQ(game['B'].status.mp, 7);
  EXPECT_EQ(game.wait('A').rejection(), Rejection::already_acted);
  EXPECT_EQ(game.wait('B').rejection(), allowed);
}

TEST(Consumable, NeedsANeighbouringAllyWhomItHelps) {
  Game game = supplied_with({"bean", "wine"});
  game.status('C').hp = game.status('d').hp = 1;
  EXPECT_EQ(game.use('B', "bean", 'C').rejection(), Rejection::out_of_range);
  EXPECT_EQ(game.use('A', "bean", 'd').rejection(), Rejection::wrong_target);
  EXPECT_EQ(game.use('A', "bean", 'B').rejection(), Rejection::no_effect);
  EXPECT_EQ(game.use('C', "wine", 'C').rejection(), Rejection::no_effect);
}

TEST(Consumable, OfThePlayerIsOutOfTheEnemysReachAndSight) {
  Game game = supplied_with({"bean"});
  game.status('d').hp = 1;
  game.end_phase();
  EXPECT_EQ(game.use('d', "bean", 'd').rejection(), Rejection::item_not_held);
  EXPECT_THAT(battle::View(game.state, std::nullopt).inventory().consumables, IsEmpty());
}

TEST(Equipment, CannotBeUsedAsAnItem) {
  Game game = supplied_with({"sword"});
  EXPECT_EQ(game.use('A', "sword", 'A').rejection(), Rejection::not_consumable);
  EXPECT_THAT(game.options('A').items, IsEmpty());
}

TEST(Equipment, IsSwappedWithTheInventoryAtNoCostInActions) {
  Game game = supplied_with({"sword", "bow"});
  game.equip('A', Slot::weapon, "sword");
  EXPECT_EQ(game['A'].stat(Stat::attack), 13);
  game.equip('A', Slot::weapon, "bow");
  EXPECT_EQ(game['A'].stat(Stat::attack), 12);
  ASSERT_EQ(game.inventory().gear.size(), 1U);
  EXPECT_EQ(game.inventory().gear[0].gear.item_id, "sword");
  game.move('A', {2, 0});
  EXPECT_EQ(game.attack('A', 'd').rejection(), allowed);
}

TEST(Equipment, ChangesOnlyBeforeMovingOrActing) {
  Game game = supplied_with({"sword"});
  game.move('A', {2, 0});
  EXPECT_EQ(game.equip('A', Slot::weapon, "sword").rejection(), Rejection::already_moved);
  game.wait('B');
  EXPECT_EQ(game.equip('B', Slot::weapon, "sword").rejection(), Rejection::already_acted);
}

TEST(Equipment, HasToSuitTheClassAndTheSlot) {
  Game game = supplied_with({"axe", "banner", "drum"});
  EXPECT_EQ(game.equip('A', Slot::weapon, "axe").rejection(), Rejection::cannot_wear);
  EXPECT_EQ(game.equip('A', Slot::accessory, "banner").rejection(), Rejection::cannot_wear);
  EXPECT_EQ(game.equip('A', Slot::armor, "drum").rejection(), Rejection::cannot_wear);
  EXPECT_EQ(game.equip('A', Slot::weapon, "sword").rejection(), Rejection::item_not_held);
  EXPECT_EQ(game.equip('A', Slot::weapon, "").rejection(), Rejection::slot_empty);
  EXPECT_EQ(game.equip('A', Slot::accessory, "drum").rejection(), allowed);
}

TEST(Equipment, PutOnAndOffHealsNobody) {
  Game game = supplied_with({"vest"});
  const battle::Ability before = game['A'].ability;
  game.status('A').hp = 10;
  game.equip('A', Slot::armor, "vest");
  EXPECT_EQ(game['A'].stat(Stat::hp), 35);
  EXPECT_EQ(game.hp('A'), 10);
  game.equip('A', Slot::armor, "");
  EXPECT_EQ(game.hp('A'), 10);
  EXPECT_EQ(game['A'].ability, before);
}

TEST(Equipment, TakenOffCutsHpToTheNewMaximum) {
  Field field("Ab");
  field['A'].equipment[Slot::armor] = "vest";
  Game game = field.start();
  game.equip('A', Slot::armor, "");
  EXPECT_EQ(game.hp('A'), 30);
}

Field with_brittle_gear() {
  Field field("Ab");
  field['A'].equipment[Slot::weapon] = "glass_sword";  // 6 attack, for two blows.
  field['b'].equipment[Slot::armor] = "wicker";        // 2 defense, for one.
  field['b'].base[Stat::hp] = 100;
  return field;
}

TEST(Durability, GearCountsForTheBlowThatBreaksItAndNoLonger) {
  Field field = with_brittle_gear();
  field.make_every_blow_land();
  Game game = field.start();
  for (const int damage : {16 - 7, 16 - 5, 10 - 5}) {
    game.attack('A', 'b');
    EXPECT_EQ(game.cues<battle::Struck>().at(0).damage, damage);
    game.end_turn();
  }
  EXPECT_EQ(game.career('A').equipment[Slot::weapon], (Gear{.item_id = "glass_sword", .wear = 2}));
}

TEST(Durability, IsNotSpentOnAMiss) {
  const Game game = duel(with_brittle_gear(), {false, true});
  EXPECT_EQ(game.career('A').equipment[Slot::weapon]->wear, 0);
  EXPECT_EQ(game.career('b').equipment[Slot::armor]->wear, 0);
}

TEST(Durability, IsOptional) {
  Field field("Ab");
  field['A'].equipment[Slot::weapon] = "sword";
  EXPECT_EQ(duel(field, {true, true}).career('A').equipment[Slot::weapon]->wear, 0);
}

TEST(Durability, StaysWithThePieceWhenItChangesHands) {
  Game game = duel(with_brittle_gear(), {true, true});
  game.end_turn();
  game.equip('A', Slot::weapon, "");
  EXPECT_EQ(game.inventory().gear.at(0).gear.wear, 1);
}

}  // namespace
}  // namespace guandu::test

#include "field.hpp"

namespace guandu::test {
namespace {

UnitClass class_named(std::string name) {
  return {.name = std::move(name),
          .move = 3,
          .equipment_types = {{{{"sword", "bow"}, {"light"}, {"accessory"}}}}};
}

ById<UnitClass> sample_classes() {
  UnitClass rider = class_named("Rider");
  rider.move_type = "mounted";
  rider.move = 5;

  UnitClass archer = class_named("Archer");
  archer.attack_range = {2, 2};

  UnitClass mage = class_named("Mage");
  mage.skills = {"fire", "mend"};
  mage.base[Stat::mp] = 10;
  mage.base[Stat::intellect] = 13;

  UnitClass squire = class_named("Squire");
  squire.growth[Stat::hp] = Grade::a;
  squire.growth[Stat::defense] = Grade::b;
  squire.base_bonus = {{4, 0, 2, 0, 0, 0}};
  squire.promotion = {3, "knight"};

  UnitClass knight = class_named("Knight");
  knight.tier = 2;
  knight.move_type = "mounted";
  knight.move = 6;
  knight.attack_range = {1, 2};
  knight.skills = {"mend"};
  knight.growth[Stat::hp] = Grade::s;
  knight.base_bonus = {{10, 4, 5, 0, 0, 0}};

  return {{"soldier", class_named("Soldier")},
          {"rider", rider},
          {"archer", archer},
          {"mage", mage},
          {"squire", squire},
          {"knight", knight}};
}

Item gear_of(Slot slot, std::string type, Stat stat, int bonus, int price) {
  Item item{.name = type, .slot = slot, .type = std::move(type), .price = price};
  item.bonuses[stat] = bonus;
  return item;
}

ById<Item> sample_items() {
  ById<Item> items{
      {"bean", {.name = "Bean", .heals_hp = 20, .price = 50}},
      {"wine", {.name = "Wine", .heals_mp = 6, .price = 75}},
      {"sword", gear_of(Slot::weapon, "sword", Stat::attack, 3, 300)},
      {"glass_sword", gear_of(Slot::weapon, "sword", Stat::attack, 6, 200)},
      {"bow", gear_of(Slot::weapon, "bow", Stat::attack, 2, 200)},
      {"axe", gear_of(Slot::weapon, "axe", Stat::attack, 4, 200)},
      {"vest", gear_of(Slot::armor, "light", Stat::hp, 5, 100)},
      {"wicker", gear_of(Slot::armor, "light", Stat::defense, 2, 100)},
      {"drum", gear_of(Slot::accessory, "accessory", Stat::attack, 2, 400)},
      {"seal", gear_of(Slot::accessory, "accessory", Stat::intellect, 2, 0)},
      {"banner", gear_of(Slot::accessory, "standard", Stat::defense, 1, 100)},
  };
  items["sword"].range = {1, 1};
  items["bow"].range = {2, 3};
  items["glass_sword"].durability = 2;
  items["wicker"].durability = 1;
  return items;
}

}  // namespace

Definitions sample_definitions() {
  Officer cao{.name = "Cao Cao", .class_id = "soldier"};
  cao.base[Stat::hp] = 38;
  cao.base[Stat::attack] = 13;
  cao.growth_bonus[Stat::attack] = 1;
  cao.equipment[Slot::weapon] = "sword";
  return {.officers = {{"cao", cao},
                       {"dun", {.name = "Xiahou Dun", .class_id = "squire"}},
                       {"yuan", {.name = "Xiahou Yuan", .class_id = "archer"}},
                       {"ren", {.name = "Cao Ren", .class_id = "soldier"}}},
          .classes = sample_classes(),
          .skills = {{"fire", {.name = "Fire", .mp_cost = 4, .range = {1, 3}, .power = 8}},
                     {"mend",
                      {.name = "Mend",
                       .kind = SkillKind::heal,
                       .target = SkillTarget::ally,
                       .mp_cost = 4,
                       .range = {0, 2},
                       .power = 10}}},
          .items = sample_items()};
}

}  // namespace guandu::test

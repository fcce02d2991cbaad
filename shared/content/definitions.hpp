// What the files under a pack's defs/ define.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/base/lookup.hpp"
#include "shared/content/stats.hpp"
#include "shared/grid/cell.hpp"

namespace guandu {

enum class Slot : std::uint8_t { weapon, armor, accessory };

inline constexpr std::array all_slots{Slot::weapon, Slot::armor, Slot::accessory};

template <typename Value>
struct PerSlot {
  std::array<Value, all_slots.size()> values{};

  Value& operator[](Slot slot) { return values[static_cast<std::size_t>(slot)]; }
  const Value& operator[](Slot slot) const { return values[static_cast<std::size_t>(slot)]; }
  bool operator==(const PerSlot&) const = default;
};

enum class Grade : std::uint8_t { e, d, c, b, a, s };

// By Grade, from E to S.
using PerGrade = std::array<int, 6>;

// What a fighter may do before attacking in an auto-battle.
struct AutoSkill {
  enum class Kind : std::uint8_t { heal, strike };

  Kind kind = Kind::strike;
  int chance = 0;
  // Of the allies healed, or the foes struck.
  int count = 1;
  // The HP that a heal restores.
  int amount = 0;
  // Of the usual damage, for a strike.
  int percent = 100;

  bool operator==(const AutoSkill&) const = default;
};

struct Officer {
  std::string name;
  std::string faction;
  std::string class_id;
  int level = 1;
  int exp = 0;
  SomeStats base;
  // Whole points a level, on top of the class's growth.
  Stats growth_bonus;
  std::vector<std::string> skills;
  // Item ids; empty for a bare slot.
  PerSlot<std::string> equipment;
  std::optional<AutoSkill> auto_skill;
};

struct Promotion {
  int level = 0;
  std::string class_id;
};

struct UnitClass {
  std::string name;
  int tier = 1;
  std::string move_type = "foot";
  int move = 4;
  Range attack_range;
  std::vector<std::string> skills;
  // A stat without a grade does not grow.
  PerStat<std::optional<Grade>> growth;
  SomeStats base;
  Stats base_bonus;
  // The item types that each slot takes.
  PerSlot<std::vector<std::string>> equipment_types;
  std::optional<Promotion> promotion;
};

enum class SkillKind : std::uint8_t { damage, heal, shout, trap };
// An ally may be the user.
enum class SkillTarget : std::uint8_t { enemy, ally, self };
enum class Shape : std::uint8_t { single, radius, line, cone };
// `block` needs a clear line to the target. `over` does not, but walls still contain the area.
enum class WallRule : std::uint8_t { block, over, ignore };

struct Skill {
  std::string name;
  std::string description;
  SkillKind kind = SkillKind::damage;
  SkillTarget target = SkillTarget::enemy;
  int mp_cost = 0;
  Range range;
  int power = 0;
  Stat stat = Stat::intellect;
  Shape shape = Shape::single;
  // A radius's steps, or the length of a line or cone.
  int size = 0;
  // A line goes on past the first unit that it affects.
  bool pierce = false;
  WallRule walls = WallRule::block;
  int noise = 0;
  std::optional<int> fixed_damage;

  bool does_harm() const { return kind == SkillKind::damage && fixed_damage != 0; }
  bool takes_a_direction() const { return shape == Shape::line || shape == Shape::cone; }
};

struct Terrain {
  std::string id;
  std::string name;
  std::string color;
  int defense = 0;
  int avoid = 0;
  bool blocks_sight = false;
  // By move type; a missing one cannot enter.
  ById<int> move_costs;
};

struct Item {
  std::string name;
  std::string description;
  // Unset for a consumable.
  std::optional<Slot> slot;
  // The weapon, armor or accessory type.
  std::string type;
  // A weapon's reach, or how far a consumable can be handed (0 to 1 if unset).
  std::optional<Range> range;
  Stats bonuses;
  // The sums of a consumable's effects.
  int heals_hp = 0;
  int heals_mp = 0;
  // 0 for what is neither bought nor sold.
  int price = 0;
  // Blows until it breaks; unset for gear that never wears out.
  std::optional<int> durability;
  // Overrides Rules::max_enhancement.
  std::optional<int> max_enhancement;
  // Known while the item is worn and not broken.
  std::vector<std::string> grants_skills;
  // Of a weapon's blows.
  int noise = 0;
  std::optional<int> fixed_damage;
};

// The figures that defs/rules.json can override.
struct Rules {
  Stats default_base{{30, 0, 10, 5, 5, 5}};
  // Hundredths of a point a level.
  PerStat<PerGrade> growth{{{
      {100, 150, 200, 300, 400, 500},
      {0, 25, 50, 100, 150, 200},
      {25, 50, 75, 100, 125, 150},
      {20, 35, 50, 75, 100, 125},
      {20, 35, 50, 75, 125, 150},
      {20, 35, 50, 75, 100, 125},
  }}};
  int counter_percent = 75;
  int exp_hit = 20;
  int exp_counter_hit = 10;
  int exp_miss = 4;
  int exp_skill = 20;
  int exp_defeat = 30;
  // Added to or taken from 100% for each level that the target is above or below.
  int exp_percent_per_level = 10;
  int exp_per_level = 100;
  int max_level = 50;
  int sell_percent = 50;
  int max_enhancement = 3;
  // Of the item's price, times the level reached.
  int enhance_percent = 50;
  // Of the item's price, for mending it from broken to whole.
  int repair_percent = 50;
};

struct Definitions {
  ById<Officer> officers;
  ById<UnitClass> classes;
  ById<Skill> skills;
  ById<Item> items;
  Rules rules;
};

}  // namespace guandu

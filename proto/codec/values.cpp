#include "proto/codec/values.hpp"

namespace guandu::codec {
namespace {

v1::Gear describe_gear(const Gear& gear, Serial serial, const Definitions& defs) {
  const Item& item = defs.items.at(gear.item_id);
  v1::Gear out;
  out.set_serial(to_proto(serial));
  *out.mutable_item() = describe_item(gear.item_id, defs);
  out.set_enhancement(gear.enhancement);
  *out.mutable_bonuses() = to_proto(bonuses_of(gear, item));
  if (item.durability) {
    out.set_durability(std::max(0, *item.durability - gear.wear));
    out.set_max_durability(*item.durability);
  }
  return out;
}

}  // namespace

v1::Team to_proto(std::optional<Team> team) {
  if (!team) return v1::TEAM_UNSPECIFIED;
  return *team == Team::player ? v1::TEAM_PLAYER : v1::TEAM_ENEMY;
}

std::optional<Team> from_proto(v1::Team team) {
  if (team == v1::TEAM_PLAYER) return Team::player;
  if (team == v1::TEAM_ENEMY) return Team::enemy;
  return std::nullopt;
}

v1::Slot to_proto(Slot slot) {
  constexpr PerSlot<v1::Slot> slots{{v1::SLOT_WEAPON, v1::SLOT_ARMOR, v1::SLOT_ACCESSORY}};
  return slots.values[static_cast<std::size_t>(slot)];
}

std::optional<Slot> from_proto(v1::Slot slot) {
  for (const Slot candidate : all_slots) {
    if (to_proto(candidate) == slot) return candidate;
  }
  return std::nullopt;
}

v1::Facing to_proto(Facing facing) {
  static constexpr std::array facings{v1::FACING_NORTH, v1::FACING_EAST, v1::FACING_SOUTH,
                                      v1::FACING_WEST};
  return facings[static_cast<std::size_t>(facing)];
}

std::optional<Facing> from_proto(v1::Facing facing) {
  for (const Facing candidate : all_facings) {
    if (to_proto(candidate) == facing) return candidate;
  }
  return std::nullopt;
}

v1::SkillKind to_proto(SkillKind kind) {
  static constexpr std::array kinds{v1::SKILL_KIND_DAMAGE, v1::SKILL_KIND_HEAL,
                                    v1::SKILL_KIND_SHOUT, v1::SKILL_KIND_TRAP};
  return kinds[static_cast<std::size_t>(kind)];
}

v1::Cell to_proto(Cell cell) {
  v1::Cell out;
  out.set_x(cell.x);
  out.set_y(cell.y);
  return out;
}

Cell from_proto(const v1::Cell& cell) { return {cell.x(), cell.y()}; }

v1::Range to_proto(Range range) {
  v1::Range out;
  out.set_min(range.min);
  out.set_max(range.max);
  return out;
}

Range from_proto(const v1::Range& range) { return {range.min(), range.max()}; }

v1::Stats to_proto(const Stats& stats) {
  v1::Stats out;
  out.set_hp(stats[Stat::hp]);
  out.set_mp(stats[Stat::mp]);
  out.set_attack(stats[Stat::attack]);
  out.set_defense(stats[Stat::defense]);
  out.set_intellect(stats[Stat::intellect]);
  out.set_agility(stats[Stat::agility]);
  return out;
}

Stats from_proto(const v1::Stats& stats) {
  return {{stats.hp(), stats.mp(), stats.attack(), stats.defense(), stats.intellect(),
           stats.agility()}};
}

v1::Date to_proto(Date date) {
  v1::Date out;
  out.set_year(date.year);
  out.set_month(date.month);
  return out;
}

v1::Line to_proto(const Line& line) {
  v1::Line out;
  out.set_speaker(line.speaker);
  out.set_text(line.text);
  return out;
}

Line from_proto(const v1::Line& line) { return {line.speaker(), line.text()}; }

v1::Advancement to_proto(const Advancement& advancement) {
  v1::Advancement out;
  out.set_name(advancement.name);
  out.set_level(advancement.level);
  out.set_promoted_to(advancement.promoted_to);
  *out.mutable_gains() = to_proto(advancement.gains);
  return out;
}

Advancement from_proto(const v1::Advancement& advancement) {
  return {advancement.name(), advancement.level(), advancement.promoted_to(),
          from_proto(advancement.gains())};
}

v1::Error to_proto(Rejection rejection) {
  const Reason reason = reason_for(rejection);
  v1::Error out;
  out.set_code(std::string(reason.code));
  out.set_message(std::string(reason.sentence));
  return out;
}

v1::Skill describe_skill(const std::string& skill_id, const Definitions& defs) {
  const Skill& skill = defs.skills.at(skill_id);
  v1::Skill out;
  out.set_id(skill_id);
  out.set_name(skill.name);
  out.set_description(skill.description);
  out.set_kind(to_proto(skill.kind));
  out.set_mp_cost(skill.mp_cost);
  *out.mutable_range() = to_proto(skill.range);
  out.set_power(skill.power);
  static constexpr std::array shapes{v1::SHAPE_SINGLE, v1::SHAPE_RADIUS, v1::SHAPE_LINE,
                                     v1::SHAPE_CONE};
  out.set_shape(shapes[static_cast<std::size_t>(skill.shape)]);
  out.set_size(skill.size);
  out.set_pierce(skill.pierce);
  out.set_noise(skill.noise);
  if (skill.fixed_damage) out.set_fixed_damage(*skill.fixed_damage);
  return out;
}

v1::Item describe_item(const std::string& item_id, const Definitions& defs) {
  const Item& item = defs.items.at(item_id);
  v1::Item out;
  out.set_id(item_id);
  out.set_name(item.name);
  out.set_description(item.description);
  if (item.slot) out.set_slot(to_proto(*item.slot));
  out.set_type(item.type);
  *out.mutable_bonuses() = to_proto(item.bonuses);
  if (item.range) *out.mutable_range() = to_proto(*item.range);
  out.set_heals_hp(item.heals_hp);
  out.set_heals_mp(item.heals_mp);
  for (const std::string& skill_id : item.grants_skills) {
    *out.add_grants_skills() = describe_skill(skill_id, defs);
  }
  out.set_noise(item.noise);
  if (item.fixed_damage) out.set_fixed_damage(*item.fixed_damage);
  return out;
}

v1::Inventory describe_inventory(const Inventory& inventory, const Definitions& defs) {
  v1::Inventory out;
  for (const auto& [item_id, count] : inventory.consumables) {
    v1::Stack& stack = *out.add_consumables();
    *stack.mutable_item() = describe_item(item_id, defs);
    stack.set_count(count);
  }
  for (const StoredGear& stored : inventory.gear) {
    *out.add_gear() = describe_gear(stored.gear, stored.serial, defs);
  }
  return out;
}

v1::Sheet describe_sheet(const Career& career, const Sheet& sheet, const Definitions& defs) {
  v1::Sheet out;
  out.set_class_id(career.class_id);
  out.set_class_name(class_of(career, defs).name);
  out.set_level(career.level);
  out.set_exp(career.exp);
  out.set_exp_per_level(defs.rules.exp_per_level);
  *out.mutable_stats() = to_proto(sheet.stats);
  out.set_move(sheet.move);
  out.set_move_type(sheet.move_type);
  *out.mutable_range() = to_proto(sheet.range);
  for (const std::string& skill : sheet.skills) *out.add_skills() = describe_skill(skill, defs);
  for (const auto& gear : career.equipment.values) {
    if (gear) *out.add_equipment() = describe_gear(*gear, Serial::none, defs);
  }
  return out;
}

}  // namespace guandu::codec

#include "proto/codec/palette.hpp"

#include "proto/codec/board.hpp"
#include "proto/codec/values.hpp"

namespace guandu::codec {
namespace {

v1::PaletteClass class_for_palette(const std::string& id, const UnitClass& unit_class) {
  const auto fill = [](auto* field, const std::vector<std::string>& words) {
    field->Add(words.begin(), words.end());
  };
  v1::PaletteClass out;
  out.set_id(id);
  out.set_name(unit_class.name);
  out.set_tier(unit_class.tier);
  out.set_move_type(unit_class.move_type);
  out.set_move(unit_class.move);
  *out.mutable_range() = to_proto(unit_class.attack_range);
  fill(out.mutable_skill_ids(), unit_class.skills);
  fill(out.mutable_weapon_types(), unit_class.equipment_types[Slot::weapon]);
  fill(out.mutable_armor_types(), unit_class.equipment_types[Slot::armor]);
  fill(out.mutable_accessory_types(), unit_class.equipment_types[Slot::accessory]);
  return out;
}

v1::PaletteOfficer officer_for_palette(const std::string& id, const Officer& officer) {
  v1::PaletteOfficer out;
  out.set_id(id);
  out.set_name(officer.name);
  out.set_faction(officer.faction);
  out.set_class_id(officer.class_id);
  out.set_level(officer.level);
  return out;
}

}  // namespace

v1::Palette palette_of(const ById<Terrain>& terrain, const Definitions& defs) {
  v1::Palette palette;
  for (const auto& [key, kind] : terrain) {
    v1::PaletteTerrain& entry = *palette.add_terrains();
    entry.set_key(key);
    *entry.mutable_terrain() = describe_terrain(kind);
  }
  for (const auto& [id, kind] : defs.classes) *palette.add_classes() = class_for_palette(id, kind);
  for (const auto& [id, officer] : defs.officers) {
    *palette.add_officers() = officer_for_palette(id, officer);
  }
  for (const auto& item : defs.items) *palette.add_items() = describe_item(item.first, defs);
  for (const auto& skill : defs.skills) *palette.add_skills() = describe_skill(skill.first, defs);
  return palette;
}

}  // namespace guandu::codec

#include "shared/pack/check/outfit.hpp"

namespace guandu::pack {
namespace {

bool has_sound_arms(const Placement& placement, const Catalog& catalog) {
  const Deployment& unit = placement.deployment;
  const auto is_sound = [](const Register& known, const std::string& id, Keys keys) {
    return id.empty() || known.is_sound(id, keys);
  };
  if (!placement.class_id ||
      !placement.doubts.spare({"officer_id", "equipment", "skills", "range"}) ||
      !is_sound(catalog.classes, *placement.class_id, {"attack_range", "skills"}) ||
      !is_sound(catalog.officers, unit.officer_id, {"equipment", "skills"})) {
    return false;
  }
  const Officer* officer = find_by_id(catalog.defs.officers, unit.officer_id);
  return std::ranges::all_of(all_slots, [&](Slot slot) {
    return is_sound(
        catalog.items,
        unit.equipment[slot].value_or(officer == nullptr ? "" : officer->equipment[slot]),
        {"kind", "range", "grants_skills"});
  });
}

}  // namespace

std::optional<Sheet> starting_sheet(const Placement& placement, const Catalog& catalog) {
  if (!has_sound_arms(placement, catalog)) return std::nullopt;
  const Deployment& unit = placement.deployment;
  return sheet_of(fresh_career(unit, catalog.defs), catalog.defs, unit.overrides, unit.skills);
}

void add_with_promotions(IdSet& classes, std::string class_id, const Definitions& defs) {
  while (classes.insert(class_id).second) {
    const UnitClass* unit_class = find_by_id(defs.classes, class_id);
    if (unit_class == nullptr || !unit_class->promotion ||
        unit_class->promotion->level > defs.rules.max_level) {
      return;
    }
    class_id = unit_class->promotion->class_id;
  }
}

}  // namespace guandu::pack

#include <fmt/core.h>

#include "shared/pack/check/checks.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"

namespace guandu::pack {

// A misspelt move type would silently make a terrain impassable.
void check_move_types(const Node& terrain_file, const Catalog& catalog) {
  ById<int> uses;
  for (const auto& terrain : catalog.terrain) {
    for (const auto& cost : terrain.second.move_costs) ++uses[cost.first];
  }
  IdSet walked;
  for (const auto& unit_class : catalog.defs.classes) walked.insert(unit_class.second.move_type);

  for (const auto& [key, terrain] : catalog.terrain) {
    Names lacking;
    for (const auto& [move_type, count] : uses) {
      if (!terrain.move_costs.contains(move_type) && (count > 1 || walked.contains(move_type))) {
        lacking.emplace_back(move_type);
      }
    }
    for (const auto& cost : terrain.move_costs) {
      if (uses.at(cost.first) > 1 || walked.contains(cost.first)) continue;
      if (!likely_meant(cost.first, lacking)) continue;
      terrain_file.peek(key)
          .peek("move_cost")
          .peek(cost.first)
          .mistake(unknown_name("move type", cost.first, lacking));
    }
  }
}

void check_item_types(const Node& items_file, const Catalog& catalog) {
  PerSlot<IdSet> worn;
  for (const auto& [id, unit_class] : catalog.defs.classes) {
    if (!catalog.classes.is_sound(id, {"equipment_slots"})) return;
    for (const Slot slot : all_slots) {
      worn[slot].insert(unit_class.equipment_types[slot].begin(),
                        unit_class.equipment_types[slot].end());
    }
  }
  if (!catalog.classes.complete) return;
  for (const auto& [id, item] : catalog.defs.items) {
    if (!item.slot ||
        !catalog.items.is_sound(id, {"weapon_type", "armor_type", "accessory_type"}) ||
        worn[*item.slot].contains(item.type))
      continue;
    const IdSet& types = worn[*item.slot];
    items_file.peek(id)
        .peek(fmt::format("{}_type", key_of(*item.slot)))
        .warn(fmt::format("no class can wear the {} type {}{}", key_of(*item.slot),
                          ticked(item.type),
                          hint_for(item.type, Names(types.begin(), types.end()))));
  }
}

}  // namespace guandu::pack

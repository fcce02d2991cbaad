#include "shared/army/gear.hpp"

#include <utility>

namespace guandu {

bool is_broken(const Gear& gear, const Item& item) {
  return item.durability && gear.wear >= *item.durability;
}

Stats bonuses_of(const Gear& gear, const Item& item) {
  if (is_broken(gear, item)) return {};
  Stats bonuses = item.bonuses;
  for (const Stat stat : all_stats) {
    if (bonuses[stat] > 0) bonuses[stat] += gear.enhancement;
  }
  return bonuses;
}

void store(Inventory& inventory, Gear gear) {
  inventory.gear.push_back({Serial{++inventory.last_serial}, std::move(gear)});
}

void add_item(Inventory& inventory, const std::string& item_id, const Definitions& defs) {
  if (defs.items.at(item_id).slot) {
    store(inventory, {.item_id = item_id});
  } else {
    ++inventory.consumables[item_id];
  }
}

void remove_consumable(Inventory& inventory, const std::string& item_id) {
  if (--inventory.consumables.at(item_id) == 0) inventory.consumables.erase(item_id);
}

Gear take_gear(Inventory& inventory, Serial serial) {
  const auto stored = std::ranges::find(inventory.gear, serial, &StoredGear::serial);
  Gear gear = std::move(stored->gear);
  inventory.gear.erase(stored);
  return gear;
}

const Gear* find_gear(const Inventory& inventory, Serial serial) {
  const StoredGear* stored = find_where(inventory.gear, &StoredGear::serial, serial);
  return stored == nullptr ? nullptr : &stored->gear;
}

}  // namespace guandu

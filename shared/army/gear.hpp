#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/content/definitions.hpp"

namespace guandu {

// One piece of equipment, with a past of its own.
struct Gear {
  std::string item_id;
  int enhancement = 0;
  // Blows taken out of the item's durability.
  int wear = 0;

  bool operator==(const Gear&) const = default;
};

using Equipment = PerSlot<std::optional<Gear>>;

// Names a piece while it lies in an inventory. Never reused, so a late command cannot mean
// another piece.
enum class Serial : std::uint32_t { none = 0 };

struct StoredGear {
  Serial serial = Serial::none;
  Gear gear;

  bool operator==(const StoredGear&) const = default;
};

struct Inventory {
  // Counts are positive.
  ById<int> consumables;
  std::vector<StoredGear> gear;
  std::uint32_t last_serial = 0;

  bool operator==(const Inventory&) const = default;
};

bool is_broken(const Gear& gear, const Item& item);
// Each enhancement adds 1 to every stat that the item raises. Broken gear adds nothing.
Stats bonuses_of(const Gear& gear, const Item& item);

void store(Inventory& inventory, Gear gear);
// Adds one consumable, or one new piece of gear.
void add_item(Inventory& inventory, const std::string& item_id, const Definitions& defs);
// The caller has checked that it is there.
void remove_consumable(Inventory& inventory, const std::string& item_id);
Gear take_gear(Inventory& inventory, Serial serial);
const Gear* find_gear(const Inventory& inventory, Serial serial);

}  // namespace guandu

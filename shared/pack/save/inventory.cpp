#include <fmt/core.h>

#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/values.hpp"
#include "shared/pack/save/format.hpp"

namespace guandu::pack {
namespace {

constexpr int max_imported_stack = 999'999;

void read_pieces(const Node& list, const Catalog& catalog, Inventory& inventory) {
  static const Shape shape{"stored_gear", {"serial", "item_id", "enhancement", "wear"}};
  std::set<int> serials;
  for (const Node& entry : list.at_most(max_imported_entries).list()) {
    Object object = entry.object(shape);
    const int serial =
        read_bounded(object["serial"].required(), {1, max_imported_count}, {1, max_saved_count});
    const auto gear = read_gear(object["item_id"].required(), object, catalog);
    if (serial == 0 || !gear) continue;
    if (!serials.insert(serial).second) {
      object["serial"].fault(fmt::format("duplicate serial {}", serial));
    }
    inventory.gear.push_back({static_cast<Serial>(serial), *gear});
  }
  inventory.last_serial = serials.empty() ? 0 : static_cast<std::uint32_t>(*serials.rbegin());
}

// A version 1 save counts its gear here too.
void read_counts(const Node& counts, const Catalog& catalog, Inventory& inventory) {
  ById<int> pieces;
  auto piece_count = std::ssize(inventory.gear);
  for (const Node& entry : counts.entries()) {
    const int count = read_bounded(entry, {0, max_imported_stack}, {0, max_saved_count});
    if (!catalog.items.check(entry, entry.key()) || count == 0) continue;
    if (!catalog.defs.items.at(entry.key()).slot) {
      inventory.consumables[entry.key()] = count;
    } else if (entry.document().is_stored()) {
      entry.fault(fmt::format("{} is not a consumable", ticked(entry.key())));
    } else if (piece_count + count > max_imported_entries) {
      entry.fault(
          fmt::format("a save holds at most {} pieces of spare gear", max_imported_entries));
    } else {
      pieces[entry.key()] = count;
      piece_count += count;
    }
  }
  for (const auto& [item_id, count] : pieces) {
    for (int i = 0; i < count; ++i) store(inventory, {.item_id = item_id});
  }
}

}  // namespace

int read_bounded(const Node& node, Range imported, Range stored, int otherwise) {
  const Range range = node.document().is_stored() ? stored : imported;
  return node.integer(range.min, range.max).value_or(otherwise);
}

int read_earned(const Node& node, int cap, int limit, int otherwise) {
  const auto value = node.integer(0, limit);
  if (value > cap)
    node.warn(fmt::format("{} is kept, though this pack allows only {}", *value, cap));
  return value.value_or(otherwise);
}

int read_count(const Node& node, int least) {
  return read_bounded(node, {least, max_imported_count}, {least, max_saved_count}, least);
}

std::optional<Gear> read_gear(const Node& item_id, Object& details, const Catalog& catalog) {
  Gear gear{.item_id = catalog.items.read(item_id)};
  const Item* item = find_by_id(catalog.defs.items, gear.item_id);
  if (item == nullptr) return std::nullopt;
  if (!item->slot) {
    item_id.fault(fmt::format("{} is a consumable, not gear", ticked(gear.item_id)));
    return std::nullopt;
  }
  const int most = item->max_enhancement.value_or(catalog.defs.rules.max_enhancement);
  gear.enhancement = read_earned(details["enhancement"], most, limits::enhancement);
  gear.wear = read_earned(details["wear"], item->durability.value_or(0), limits::durability);
  return gear;
}

void read_inventory(const Node& counts, const Node& gear, const Node& last_serial,
                    const Catalog& catalog, Inventory& inventory) {
  read_pieces(gear, catalog, inventory);
  const auto highest = static_cast<int>(inventory.last_serial);
  inventory.last_serial = static_cast<std::uint32_t>(read_count(last_serial, highest));
  read_counts(counts, catalog, inventory);
}

}  // namespace guandu::pack

#include "shared/campaign/shop.hpp"

namespace guandu::campaign {
namespace {

bool holds_goods(const Inventory& inventory, const Sale& sale) {
  return sale.serial == Serial::none ? inventory.consumables.contains(sale.item_id)
                                     : find_gear(inventory, sale.serial) != nullptr;
}

}  // namespace

bool has_room_for(const Inventory& inventory, const std::string& item_id, const Item& item) {
  if (item.slot) return inventory.gear.size() < max_stored_gear;
  const int* count = find_by_id(inventory.consumables, item_id);
  return count == nullptr || *count < max_stack;
}

std::vector<Ware> wares_of(const Progress& progress, const Pack& pack) {
  std::vector<Ware> wares;
  const Scenario* scenario = find_by_id(pack.scenarios, progress.current_scenario_id);
  if (scenario == nullptr) return wares;
  for (const auto& [flags, entry] : scenario->shop.entries) {
    const int price = pack.defs.items.at(entry.item_id).price;
    if (price <= 0 || !flags_match(flags, progress.flags)) continue;
    const bool locked =
        !entry.unlock_flag.empty() && !flag_is_set(entry.unlock_flag, progress.flags);
    const Ware ware{entry.item_id, price, entry.stock, locked};
    // An item listed twice is one ware: open stock adds up, and takes the place of locked stock.
    Ware* listed = find_where(wares, &Ware::item_id, entry.item_id);
    if (listed == nullptr) {
      wares.push_back(ware);
    } else if (listed->locked) {
      *listed = ware;
    } else if (!locked && listed->stock) {
      listed->stock = ware.stock ? std::optional(*listed->stock + *ware.stock) : std::nullopt;
    }
  }
  for (Ware& ware : wares) {
    const int* bought = find_by_id(progress.bought, ware.item_id);
    if (ware.stock && bought != nullptr) ware.stock = std::max(0, *ware.stock - *bought);
  }
  return wares;
}

// A share of the list price, less in proportion to wear. Rounds down.
int bid_for(const Progress& progress, const Pack& pack, const Sale& sale) {
  const Scenario* scenario = find_by_id(pack.scenarios, progress.current_scenario_id);
  if (scenario == nullptr || !holds_goods(progress.inventory, sale)) return 0;
  const Gear* gear = find_gear(progress.inventory, sale.serial);
  const Item& item = pack.defs.items.at(gear == nullptr ? sale.item_id : gear->item_id);
  std::int64_t hundredths =
      std::int64_t{item.price} * scenario->shop.sell_percent.value_or(pack.defs.rules.sell_percent);
  if (gear != nullptr && item.durability) {
    hundredths = hundredths * std::max(0, *item.durability - gear->wear) / *item.durability;
  }
  return static_cast<int>(hundredths / 100);
}

Verdict buy(Progress& progress, const Pack& pack, const std::string& item_id) {
  if (stage_of(progress) != Stage::camp) return Rejection::wrong_stage;
  const std::vector<Ware> wares = wares_of(progress, pack);
  const Ware* ware = find_where(wares, &Ware::item_id, item_id);
  if (ware == nullptr) return Rejection::not_for_sale;
  if (ware->locked) return Rejection::locked;
  if (ware->stock == 0) return Rejection::sold_out;
  if (progress.gold < ware->price) return Rejection::not_enough_gold;
  if (!has_room_for(progress.inventory, item_id, pack.defs.items.at(item_id))) {
    return Rejection::inventory_full;
  }
  add_gold(progress, -ware->price);
  add_item(progress.inventory, item_id, pack.defs);
  if (ware->stock) ++progress.bought[item_id];
  return allowed;
}

Verdict sell(Progress& progress, const Pack& pack, const Sale& sale) {
  if (stage_of(progress) != Stage::camp) return Rejection::wrong_stage;
  if (!holds_goods(progress.inventory, sale)) return Rejection::item_not_held;
  const int bid = bid_for(progress, pack, sale);
  if (bid <= 0) return Rejection::not_wanted;
  if (sale.serial == Serial::none) {
    remove_consumable(progress.inventory, sale.item_id);
  } else {
    take_gear(progress.inventory, sale.serial);
  }
  add_gold(progress, bid);
  return allowed;
}

}  // namespace guandu::campaign

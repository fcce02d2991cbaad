#include "shared/ai/quartermaster.hpp"

#include "shared/campaign/armory.hpp"
#include "shared/campaign/shop.hpp"

namespace guandu::ai {
namespace {

constexpr int remedies_wanted = 3;

int merit_of(const std::optional<Gear>& gear, const Definitions& defs) {
  if (!gear) return 0;
  const Stats bonuses = bonuses_of(*gear, defs.items.at(gear->item_id));
  return (3 * (bonuses[Stat::attack] + bonuses[Stat::defense])) + bonuses[Stat::hp] +
         bonuses[Stat::mp] + bonuses[Stat::intellect] + bonuses[Stat::agility];
}

void stock_remedies(campaign::Progress& progress, const Pack& pack) {
  for (const campaign::Ware& ware : campaign::wares_of(progress, pack)) {
    if (pack.defs.items.at(ware.item_id).heals_hp == 0) continue;
    const int* held = find_by_id(progress.inventory.consumables, ware.item_id);
    for (int count = held == nullptr ? 0 : *held; count < remedies_wanted; ++count) {
      campaign::buy(progress, pack, ware.item_id);
    }
  }
}

void improve(campaign::Progress& progress, const Pack& pack, const campaign::Member& member,
             Slot slot) {
  int merit = merit_of(member.career.equipment[slot], pack.defs);
  const auto is_better = [&](const Gear& gear) {
    const Item& item = pack.defs.items.at(gear.item_id);
    return item.slot == slot && can_wear(class_of(member.career, pack.defs), item) &&
           merit_of(gear, pack.defs) > merit;
  };
  const auto put_on = [&](const StoredGear& stored) {
    merit = merit_of(stored.gear, pack.defs);
    campaign::outfit(progress, pack, member.key, slot, stored.serial);
  };
  const std::vector<StoredGear> spares = progress.inventory.gear;
  for (const StoredGear& stored : spares) {
    if (is_better(stored.gear)) put_on(stored);
  }
  for (const campaign::Ware& ware : campaign::wares_of(progress, pack)) {
    if (is_better({ware.item_id}) && !campaign::buy(progress, pack, ware.item_id)) {
      put_on(progress.inventory.gear.back());
    }
  }
}

}  // namespace

void provision(campaign::Progress& progress, const Pack& pack) {
  const auto for_each_slot = [&](auto visit) {
    for (const campaign::Member& member : campaign::members_of(progress, pack)) {
      if (!member.in_next_battle) continue;
      for (const Slot slot : all_slots) visit(member, slot);
    }
  };
  for_each_slot([&](const campaign::Member& member, Slot slot) {
    campaign::repair(progress, pack, {.member = member.key, .slot = slot});
  });
  stock_remedies(progress, pack);
  for_each_slot(
      [&](const campaign::Member& member, Slot slot) { improve(progress, pack, member, slot); });
}

}  // namespace guandu::ai

#include "shared/ai/quartermaster.hpp"

#include <utility>

#include "shared/campaign/armory.hpp"
#include "shared/campaign/shop.hpp"

namespace guandu::ai {
namespace {

using campaign::Member;
using campaign::Progress;

constexpr int cures_wanted = 4;
constexpr int tonics_wanted = 2;

int merit_of(const std::optional<Gear>& gear, const Member& wearer, const Definitions& defs) {
  if (!gear) return 0;
  const Item& item = defs.items.at(gear->item_id);
  const Stats bonuses = bonuses_of(*gear, item);
  const bool casts = wearer.sheet.stats[Stat::intellect] > wearer.sheet.stats[Stat::attack];
  const int force = bonuses[casts ? Stat::intellect : Stat::attack];
  const int reach =
      item.range ? item.range->max - class_of(wearer.career, defs).attack_range.max : 0;
  return (3 * (force + bonuses[Stat::defense])) + (6 * std::max(0, reach)) + bonuses[Stat::hp] +
         (casts ? bonuses[Stat::mp] : 0) + bonuses[Stat::intellect] + bonuses[Stat::agility] +
         (3 * static_cast<int>(item.grants_skills.size()));
}

// 0 or less for what the member cannot wear, or has better than.
int gain_from(const Gear& gear, const Member& member, const Definitions& defs) {
  const Item& item = defs.items.at(gear.item_id);
  if (!can_wear(class_of(member.career, defs), item)) return 0;
  return merit_of(gear, member, defs) - merit_of(member.career.equipment[*item.slot], member, defs);
}

// The bot leaves the roster as the scenario has it, so the last in the file stay behind.
std::vector<Member> marching_members(const Progress& progress, const Pack& pack) {
  std::vector<Member> members = campaign::members_of(progress, pack);
  std::erase_if(members, [](const Member& member) { return !member.in_next_battle; });
  const auto limit = pack.scenarios.at(progress.current_scenario_id).roster.max_units;
  if (limit && std::cmp_greater(members.size(), *limit)) members.resize(*limit);
  return members;
}

void stock_up(Progress& progress, const Pack& pack, int Item::* effect, int wanted) {
  const auto strength = [&](const campaign::Ware& ware) {
    return ware.locked ? 0 : pack.defs.items.at(ware.item_id).*effect;
  };
  const std::vector<campaign::Ware> wares = campaign::wares_of(progress, pack);
  const auto best = std::ranges::max_element(wares, {}, strength);
  if (best == wares.end() || strength(*best) == 0) return;
  const int* held = find_by_id(progress.inventory.consumables, best->item_id);
  for (int count = held == nullptr ? 0 : *held; count < wanted; ++count) {
    campaign::buy(progress, pack, best->item_id);
  }
}

struct Upgrade {
  std::string member;
  std::string item_id;
  // None for a ware.
  Serial serial = Serial::none;
  // Gain for gold. Spares come first.
  std::int64_t bargain = 0;
};

Upgrade best_upgrade(const Progress& progress, const Pack& pack) {
  Upgrade best;
  const std::vector<campaign::Ware> wares = campaign::wares_of(progress, pack);
  for (const Member& member : marching_members(progress, pack)) {
    const auto weigh = [&](const Gear& gear, Serial serial, int price) {
      const std::int64_t gain = std::max(0, gain_from(gear, member, pack.defs));
      // Squared, or the purse would go on one small step after another.
      const std::int64_t bargain = gain * gain * 1'000'000 / (1 + price);
      if (bargain > best.bargain) best = {member.key, gear.item_id, serial, bargain};
    };
    for (const StoredGear& spare : progress.inventory.gear) weigh(spare.gear, spare.serial, 0);
    for (const campaign::Ware& ware : wares) {
      if (!ware.locked && ware.stock != 0 && ware.price <= progress.gold) {
        weigh({ware.item_id}, Serial::none, ware.price);
      }
    }
  }
  return best;
}

void sell_cast_offs(Progress& progress, const Pack& pack) {
  const std::vector<Member> members = campaign::members_of(progress, pack);
  const std::vector<StoredGear> spares = progress.inventory.gear;
  for (const StoredGear& spare : spares) {
    const auto wants_it = [&](const Member& member) {
      return gain_from(spare.gear, member, pack.defs) > 0;
    };
    if (std::ranges::none_of(members, wants_it)) {
      campaign::sell(progress, pack, {.serial = spare.serial});
    }
  }
}

void make_upgrades(Progress& progress, const Pack& pack) {
  // Each upgrade raises somebody's merit, but gear can change who counts as a caster.
  for (std::size_t left = 4 * max_units_in_battle; left > 0; --left) {
    Upgrade upgrade = best_upgrade(progress, pack);
    if (upgrade.bargain == 0) return;
    if (upgrade.serial == Serial::none) {
      if (campaign::buy(progress, pack, upgrade.item_id)) return;
      upgrade.serial = progress.inventory.gear.back().serial;
    }
    const Slot slot = *pack.defs.items.at(upgrade.item_id).slot;
    if (campaign::outfit(progress, pack, upgrade.member, slot, upgrade.serial)) return;
  }
}

}  // namespace

void provision(Progress& progress, const Pack& pack) {
  for (const Member& member : marching_members(progress, pack)) {
    for (const Slot slot : all_slots) {
      campaign::repair(progress, pack, {.member = member.key, .slot = slot});
    }
  }
  sell_cast_offs(progress, pack);
  stock_up(progress, pack, &Item::heals_hp, cures_wanted);
  make_upgrades(progress, pack);
  stock_up(progress, pack, &Item::heals_mp, tonics_wanted);
}

}  // namespace guandu::ai

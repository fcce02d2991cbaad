#include "clients/terminal/battle/order_menu.hpp"

#include <fmt/core.h>

#include "clients/terminal/battle/units.hpp"
#include "clients/terminal/ui/text.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

const v1::Stack& stack_of(const v1::Inventory& inventory, const std::string& item_id) {
  for (const v1::Stack& stack : inventory.consumables()) {
    if (stack.item().id() == item_id) return stack;
  }
  return v1::Stack::default_instance();
}

const v1::Gear& gear_of(const v1::Inventory& inventory, std::uint32_t serial) {
  for (const v1::Gear& gear : inventory.gear()) {
    if (gear.serial() == serial) return gear;
  }
  return v1::Gear::default_instance();
}

std::string ground_item_name(const v1::BattleView& view, const std::string& item_id) {
  for (const v1::GroundItem& lying : view.objects().items()) {
    if (lying.item().id() == item_id) return lying.item().name();
  }
  return item_id;
}

void add_actions(Entries& entries, const v1::BattleView& view, Orders& orders) {
  const auto aiming = [&](const Aim& aim) -> std::function<void()> {
    Draft trial = orders.draft();
    trial.aim = aim;
    if (targets_of(view, trial).empty()) return nullptr;
    return [&orders, aim] { orders.aim(aim); };
  };
  if (const auto attack = aiming({})) entries.push_back({"Attack", attack});
  for (const v1::Skill& skill : orders.selected()->sheet().skills()) {
    const auto action = aiming({Aim::Kind::skill, skill.id()});
    entries.push_back({.label = skill.name(),
                       .action = action,
                       .note = action ? fmt::format("{} MP", skill.mp_cost()) : "not now",
                       .detail = describe(skill)});
  }
  for (const v1::Targets& usable : orders.draft().options.items()) {
    const v1::Stack& stack = stack_of(view.inventory(), usable.id());
    entries.push_back({.label = "Use " + stack.item().name(),
                       .action = aiming({Aim::Kind::item, usable.id()}),
                       .note = fmt::format("x{}", stack.count()),
                       .detail = describe(stack.item())});
  }
}

void add_handling(Entries& entries, const v1::BattleView& view, Orders& orders) {
  const v1::Options& options = orders.draft().options;
  v1::BattleCommand order;
  for (const v1::PickUp& pick_up : options.pick_ups()) {
    *order.mutable_pick_up() = pick_up;
    entries.push_back({"Pick up " + ground_item_name(view, pick_up.item_id()), orders.deed(order)});
  }
  for (const v1::Equip& equip : options.equips()) {
    *order.mutable_equip() = equip;
    const v1::Gear& gear = gear_of(view.inventory(), equip.serial());
    entries.push_back({.label = equip.serial() == 0 ? "Take off the " + slot_name(equip.slot())
                                                    : "Equip " + gear_name(gear),
                       .action = orders.deed(order),
                       .note = bonus_text(gear.bonuses())});
  }
  for (const v1::Drop& drop : options.drops()) {
    *order.mutable_drop() = drop;
    const std::string name = drop.has_serial()
                                 ? gear_name(gear_of(view.inventory(), drop.serial()))
                                 : stack_of(view.inventory(), drop.item_id()).item().name();
    entries.push_back({"Drop " + name, orders.deed(order)});
  }
}

Entry wait_entry(Orders& orders, v1::Facing facing) {
  v1::BattleCommand order;
  order.mutable_wait()->set_unit_id(orders.draft().unit_id);
  order.mutable_wait()->set_facing(facing);
  return {join({"Wait", facing_name(facing)}, ", facing "), orders.deed(order)};
}

}  // namespace

Entries order_entries(const v1::BattleView& view, Orders& orders) {
  const v1::Options& options = orders.draft().options;
  const v1::Unit& unit = *orders.selected();
  Entries entries;
  v1::BattleCommand order;
  if (options.can_escape()) {
    order.mutable_escape()->set_unit_id(unit.id());
    entries.push_back({"Escape", orders.deed(order)});
  }
  add_actions(entries, view, orders);
  if (options.can_crouch()) {
    order.mutable_crouch()->set_unit_id(unit.id());
    order.mutable_crouch()->set_crouching(!unit.crouching());
    entries.push_back({unit.crouching() ? "Stand up" : "Crouch", orders.deed(order)});
  }
  if (options.can_wait()) entries.push_back(wait_entry(orders, v1::FACING_UNSPECIFIED));
  add_handling(entries, view, orders);
  return entries;
}

Entries wait_entries(const v1::BattleView& view, Orders& orders) {
  Entries entries{wait_entry(orders, v1::FACING_UNSPECIFIED)};
  if (!has_sight(view)) return entries;
  for (const auto facing : {v1::FACING_NORTH, v1::FACING_EAST, v1::FACING_SOUTH, v1::FACING_WEST}) {
    entries.push_back(wait_entry(orders, facing));
  }
  return entries;
}

Entries roster_entries(const v1::BattleView& view, Orders& orders) {
  Entries entries(1);
  int fielded = 0;
  int spent = 0;
  for (const v1::Unit& unit : view.units()) {
    if (!is_friend(view, unit)) continue;
    const v1::UnitIdentity& who = unit.identity();
    fielded += is_fielded(unit) ? 1 : 0;
    spent += is_fielded(unit) ? who.cost() : 0;
    v1::BattleCommand order;
    order.mutable_set_fielded()->set_unit_id(unit.id());
    order.mutable_set_fielded()->set_fielded(!is_fielded(unit));
    entries.push_back({.label = (is_fielded(unit) ? "[x] " : "[ ] ") + who.name(),
                       .action = orders.deed(order),
                       .note = join({who.required() ? "required" : "", unit.sheet().class_name(),
                                     who.cost() > 0 ? fmt::format("{} points", who.cost()) : ""}),
                       .id = std::to_string(unit.id())});
  }
  const int most = view.info().max_units();
  const int budget = view.info().rules().draft_points();
  entries.front().label =
      join({fmt::format("{} fielded", fielded), most > 0 ? fmt::format("at most {}", most) : "",
            budget > 0 ? fmt::format("{} of {} points", spent, budget) : ""});
  return entries;
}

}  // namespace guandu::terminal

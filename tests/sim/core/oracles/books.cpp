#include "tests/sim/core/oracles/books.hpp"

#include <map>

#include "tests/sim/core/oracles/seats.hpp"

namespace guandu::sim {
namespace {

// By the campaigns' one event row, together with a bean.
constexpr int monthly_pay = 7;

// The tiny pack has gear for one slot. A command that it cannot follow throws std::out_of_range.
struct Holdings {
  explicit Holdings(const campaign::Progress& progress) : gold(progress.gold) {
    carry(progress.inventory);
    for (const auto& [key, career] : progress.roster) dress(key, career);
  }

  void carry(const Inventory& inventory) {
    consumables = inventory.consumables;
    last_serial = inventory.last_serial;
    spare.clear();
    for (const StoredGear& stored : inventory.gear)
      spare[static_cast<std::uint32_t>(stored.serial)] = stored.gear;
  }
  void dress(const std::string& key, const Career& career) {
    worn.erase(key);
    if (const auto& weapon = career.equipment[Slot::weapon]) worn[key] = *weapon;
  }
  void gain(const std::string& item_id, const Pack& pack) {
    if (pack.defs.items.at(item_id).slot) {
      spare[++last_serial] = {item_id};
    } else {
      ++consumables[item_id];
    }
  }
  void gain(const Rewards& rewards, const Pack& pack) {
    gold += rewards.gold;
    for (const std::string& item_id : rewards.items) gain(item_id, pack);
  }
  Gear& gear_at(const v1::GearPlace& place) {
    return place.serial() == 0 ? worn.at(place.officer_id()) : spare.at(place.serial());
  }

  void sell(const v1::Sell& sale, const Pack& pack) {
    if (sale.serial() == 0) {
      gold += pack.defs.items.at(sale.item_id()).price / 2;
      if (--consumables.at(sale.item_id()) == 0) consumables.erase(sale.item_id());
      return;
    }
    const Gear& gear = spare.at(sale.serial());
    const Item& item = pack.defs.items.at(gear.item_id);
    gold += item.price * std::max(0, *item.durability - gear.wear) / (2 * *item.durability);
    spare.erase(sale.serial());
  }
  void outfit(const v1::Outfit& order) {
    const auto removed = worn.extract(order.officer_id());
    if (order.serial() != 0) worn[order.officer_id()] = spare.at(order.serial());
    spare.erase(order.serial());
    if (removed) spare[++last_serial] = removed.mapped();
  }
  void follow(const v1::SaveCommand& command, const TrueSave& save) {
    const Pack& pack = *save.pack;
    if (command.has_buy()) {
      gold -= pack.defs.items.at(command.buy().item_id()).price;
      gain(command.buy().item_id(), pack);
    } else if (command.has_sell()) {
      sell(command.sell(), pack);
    } else if (command.has_outfit()) {
      outfit(command.outfit());
    } else if (command.has_enhance()) {
      Gear& gear = gear_at(command.enhance().place());
      gold -= pack.defs.items.at(gear.item_id).price * ++gear.enhancement / 2;
    } else if (command.has_repair()) {
      Gear& gear = gear_at(command.repair().place());
      const Item& item = pack.defs.items.at(gear.item_id);
      const int whole = 2 * *item.durability;
      gold -= ((item.price * std::min(gear.wear, *item.durability)) + whole - 1) / whole;
      gear.wear = 0;
    } else if (command.has_choose()) {
      for (const Choice& choice :
           pack.scenarios.at(save.progress.pending_choice_scenario_id).choices) {
        if (choice.id == command.choose().choice_id()) gain(choice.rewards, pack);
      }
    }
  }
  void come_home_from(const battle::State& won) {
    carry(won.supplies[index_of(Team::player)]);
    for (const battle::Unit& unit : won.units) {
      if (unit.team() == Team::player) dress(unit.roster_key(), unit.ability.career);
    }
    gain(won.scenario->rewards, *won.pack);
  }

  std::string describe() const {
    std::string text = fmt::format("{} gold, {} spare, {} worn", gold, spare.size(), worn.size());
    for (const auto& [id, count] : consumables) text += fmt::format(", {} {}", count, id);
    return text;
  }
  bool operator==(const Holdings&) const = default;

  int gold;
  ById<int> consumables;
  std::uint32_t last_serial = 0;
  std::map<std::uint32_t, Gear> spare;
  ById<Gear> worn;
};

void check_rights(const TrueSave& before, std::span<const Deed> deeds, Report& report) {
  bool purse_locked = before.purse_locked;
  for (const auto& [account_id, command] : deeds) {
    // Who hosts from here on is the server's to say.
    if (!command->has_save()) return;
    const v1::SaveCommand& order = command->save();
    const v1::Seat* seat = seat_held_by(before.seating, account_id);
    const bool spends =
        order.has_buy() || order.has_sell() || order.has_enhance() || order.has_repair();
    const bool is_for_anybody = order.has_outfit() || (spends && !purse_locked);
    if (seat == nullptr || (!is_for_anybody && !hosts_its_team(before.seating, *seat))) {
      report.fail(Promise::server_decides, "{} took {} from {}, who may not", before.id,
                  kind_of(*command), account_id);
    }
    if (order.has_lock_purse()) purse_locked = order.lock_purse().locked();
  }
}

}  // namespace

void audit_campaign(const TrueSave& before, const TrueSave& after, std::span<const Deed> deeds,
                    const TrueBattle* battle, Report& report) {
  check_rights(before, deeds, report);
  Holdings expected(before.progress);
  std::vector<std::string> completed = before.progress.completed_scenarios;
  if (!before.battle_id.empty() && after.battle_id != before.battle_id) {
    const battle::State& end = battle->state();
    if (!battle->is_finished())
      report.fail(Promise::adds_up, "{} came home from a battle that is not over", after.id);
    if (end.flow.winner == Team::player && !contains(completed, end.scenario->id)) {
      completed.push_back(end.scenario->id);
      expected.come_home_from(end);
    }
  }
  for (int month = before.month(); month < after.month(); ++month) {
    expected.gain(Rewards{monthly_pay, {"bean"}}, *after.pack);
  }
  for (const Deed& deed : deeds) expected.follow(deed.command->save(), before);

  const Holdings held(after.progress);
  if (held != expected || held.gold < 0 || completed != after.progress.completed_scenarios) {
    report.fail(Promise::adds_up, "{} holds {}, but should hold {}", after.id, held.describe(),
                expected.describe());
  }
  if (before.battle_id.empty() && battle != nullptr &&
      battle->moments().front().state.supplies[index_of(Team::player)] !=
          after.progress.inventory) {
    report.fail(Promise::adds_up, "{} set out with other goods than it had", after.id);
  }
}

}  // namespace guandu::sim

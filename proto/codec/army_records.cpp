#include "proto/codec/army_records.hpp"

namespace guandu::codec {

v1::GearRecord to_record(const Gear& gear) {
  v1::GearRecord out;
  out.set_item_id(gear.item_id);
  out.set_enhancement(gear.enhancement);
  out.set_wear(gear.wear);
  return out;
}

void add_flags(google::protobuf::RepeatedPtrField<v1::FlagRecord>& records, const Flags& flags) {
  for (const auto& [name, value] : flags) {
    v1::FlagRecord& flag = *records.Add();
    flag.set_name(name);
    std::visit(Overloaded{[&](bool truth) { flag.set_truth(truth); },
                          [&](int number) { flag.set_number(number); },
                          [&](const std::string& text) { flag.set_text(text); }},
               value);
  }
}

Flags flags_in(const google::protobuf::RepeatedPtrField<v1::FlagRecord>& records) {
  Flags flags;
  for (const v1::FlagRecord& flag : records) {
    FlagValue& value = flags[flag.name()] = flag.truth();
    if (flag.has_number()) value = flag.number();
    if (flag.has_text()) value = flag.text();
  }
  return flags;
}

Gear from_record(const v1::GearRecord& record) {
  return {record.item_id(), record.enhancement(), record.wear()};
}

v1::CareerRecord to_record(const Career& career) {
  v1::CareerRecord out;
  out.set_class_id(career.class_id);
  out.set_level(career.level);
  out.set_exp(career.exp);
  *out.mutable_base() = to_proto(career.base);
  *out.mutable_growth() = to_proto(career.growth);
  out.mutable_skills()->Add(career.skills.begin(), career.skills.end());
  for (const Slot slot : all_slots) {
    if (const auto& gear = career.equipment[slot]) {
      (*out.add_equipment() = to_record(*gear)).set_slot(to_proto(slot));
    }
  }
  return out;
}

Career from_record(const v1::CareerRecord& record) {
  Career career{.class_id = record.class_id(),
                .level = record.level(),
                .exp = record.exp(),
                .base = from_proto(record.base()),
                .growth = from_proto(record.growth()),
                .skills = {record.skills().begin(), record.skills().end()}};
  for (const v1::GearRecord& gear : record.equipment()) {
    career.equipment[from_proto(gear.slot()).value()] = from_record(gear);
  }
  return career;
}

v1::InventoryRecord to_record(const Inventory& inventory) {
  v1::InventoryRecord out;
  for (const auto& [item_id, count] : inventory.consumables) {
    v1::StackRecord& stack = *out.add_consumables();
    stack.set_item_id(item_id);
    stack.set_count(count);
  }
  for (const StoredGear& stored : inventory.gear) {
    (*out.add_gear() = to_record(stored.gear)).set_serial(to_proto(stored.serial));
  }
  out.set_last_serial(inventory.last_serial);
  return out;
}

Inventory from_record(const v1::InventoryRecord& record) {
  Inventory inventory{.last_serial = record.last_serial()};
  for (const v1::StackRecord& stack : record.consumables()) {
    inventory.consumables[stack.item_id()] = stack.count();
  }
  for (const v1::GearRecord& gear : record.gear()) {
    inventory.gear.push_back({Serial{gear.serial()}, from_record(gear)});
  }
  return inventory;
}

v1::RosterEntry to_record(const std::string& key, const Career& career) {
  v1::RosterEntry out;
  out.set_key(key);
  *out.mutable_career() = to_record(career);
  return out;
}

v1::BattleResult to_record(const campaign::BattleResult& result) {
  v1::BattleResult out;
  out.set_scenario_id(result.scenario_id);
  out.set_won(result.won);
  for (const auto& [key, career] : result.roster) {
    (*out.add_roster() = to_record(key, career)).set_seat(number_of(result.owners.at(key)));
  }
  *out.mutable_inventory() = to_record(result.inventory);
  add_all(out.mutable_advancements(), result.advancements);
  return out;
}

campaign::BattleResult from_record(const v1::BattleResult& record) {
  campaign::BattleResult result{.scenario_id = record.scenario_id(),
                                .won = record.won(),
                                .inventory = from_record(record.inventory())};
  for (const v1::RosterEntry& entry : record.roster()) {
    result.roster[entry.key()] = from_record(entry.career());
    result.owners[entry.key()] = static_cast<SeatId>(entry.seat());
  }
  for (const v1::Advancement& advancement : record.advancements()) {
    result.advancements.push_back(from_proto(advancement));
  }
  return result;
}

}  // namespace guandu::codec

#include "shared/army/career.hpp"

#include <utility>

namespace guandu {
namespace {

const Officer& officer_or_nobody(const std::string& officer_id, const Definitions& defs) {
  static const Officer nobody;
  const Officer* officer = find_by_id(defs.officers, officer_id);
  return officer == nullptr ? nobody : *officer;
}

bool is_remembered(const Deployment& deployment) {
  return deployment.team == Team::player && deployment.persist_progression;
}

void grow(Career& career, int levels, const Officer& officer, const Definitions& defs) {
  for (const Stat stat : all_stats) {
    const auto grade = class_of(career, defs).growth[stat];
    const int by_class = grade ? defs.rules.growth[stat][static_cast<std::size_t>(*grade)] : 0;
    career.growth[stat] += levels * (by_class + (100 * officer.growth_bonus[stat]));
  }
}

Stats summed_stats(const Career& career, const Definitions& defs) {
  Stats stats = class_of(career, defs).base_bonus;
  for (const Stat stat : all_stats) stats[stat] += career.base[stat] + (career.growth[stat] / 100);
  for (const auto& gear : career.equipment.values) {
    if (!gear) continue;
    const Stats bonuses = bonuses_of(*gear, defs.items.at(gear->item_id));
    for (const Stat stat : all_stats) stats[stat] += bonuses[stat];
  }
  return stats;
}

Stats stats_of(const Career& career, const Definitions& defs) {
  Stats stats = summed_stats(career, defs);
  for (const Stat stat : all_stats) stats[stat] = std::max(stat == Stat::hp ? 1 : 0, stats[stat]);
  return stats;
}

// The lowest minimum and the highest maximum of class and weapon.
Range merged_range(const Career& career, const Definitions& defs) {
  const Range by_class = class_of(career, defs).attack_range;
  const Item* weapon = working_item(career, Slot::weapon, defs);
  if (weapon == nullptr || !weapon->range) return by_class;
  return {std::min(by_class.min, weapon->range->min), std::max(by_class.max, weapon->range->max)};
}

// Makes `change` to the career and describes it.
template <typename Change>
Advancement advance(Career& career, const Definitions& defs, Change change) {
  const Stats before = stats_of(career, defs);
  change();
  Advancement advancement{.level = career.level, .gains = stats_of(career, defs)};
  for (const Stat stat : all_stats) advancement.gains[stat] -= before[stat];
  return advancement;
}

void promote_while_due(Career& career, const Definitions& defs, std::vector<Advancement>& gained) {
  for (;;) {
    const auto& promotion = class_of(career, defs).promotion;
    if (!promotion || career.level < promotion->level) return;
    gained.push_back(advance(career, defs, [&] { career.class_id = promotion->class_id; }));
    gained.back().promoted_to = class_of(career, defs).name;
  }
}

}  // namespace

const std::string& roster_key(const Deployment& deployment) {
  return deployment.officer_id.empty() ? deployment.unit_id : deployment.officer_id;
}

const UnitClass& class_of(const Career& career, const Definitions& defs) {
  static const UnitClass classless{.name = "Soldier"};
  return career.class_id.empty() ? classless : defs.classes.at(career.class_id);
}

const Item* working_item(const Career& career, Slot slot, const Definitions& defs) {
  const auto& gear = career.equipment[slot];
  if (!gear) return nullptr;
  const Item& item = defs.items.at(gear->item_id);
  return is_broken(*gear, item) ? nullptr : &item;
}

std::string name_of(const Deployment& deployment, const Definitions& defs) {
  if (!deployment.name.empty()) return deployment.name;
  if (const Officer* officer = find_by_id(defs.officers, deployment.officer_id)) {
    return officer->name;
  }
  const UnitClass* unit_class = find_by_id(defs.classes, deployment.class_id);
  return unit_class == nullptr ? deployment.unit_id : unit_class->name;
}

Career fresh_career(const Deployment& deployment, const Definitions& defs) {
  const Officer& officer = officer_or_nobody(deployment.officer_id, defs);
  Career career{.class_id = deployment.class_id.empty() ? officer.class_id : deployment.class_id,
                .level = deployment.level.value_or(officer.level),
                .exp = deployment.exp.value_or(officer.exp),
                .skills = officer.skills};
  for (const Stat stat : all_stats) {
    career.base[stat] = deployment.base[stat].value_or(officer.base[stat].value_or(
        class_of(career, defs).base[stat].value_or(defs.rules.default_base[stat])));
  }
  grow(career, career.level - 1, officer, defs);
  for (const Slot slot : all_slots) {
    std::string item_id = deployment.equipment[slot].value_or(officer.equipment[slot]);
    if (!item_id.empty()) career.equipment[slot] = Gear{.item_id = std::move(item_id)};
  }
  fit_base(career, deployment.final_stats, defs);
  return career;
}

Career career_of(const Deployment& deployment, const Roster& roster, const Definitions& defs) {
  const Career* saved =
      is_remembered(deployment) ? find_by_id(roster, roster_key(deployment)) : nullptr;
  return saved == nullptr ? fresh_career(deployment, defs) : *saved;
}

Career drilled_career_of(const Deployment& deployment, const Roster& roster,
                         const RosterRules& rules, const Definitions& defs) {
  Career career = career_of(deployment, roster, defs);
  if (is_remembered(deployment) && career.level < rules.min_level) {
    const int lacking = ((rules.min_level - career.level) * defs.rules.exp_per_level) - career.exp;
    gain_exp(career, lacking, deployment.officer_id, defs);
  }
  return career;
}

void fit_base(Career& career, const SomeStats& final_stats, const Definitions& defs) {
  const Stats summed = summed_stats(career, defs);
  for (const Stat stat : all_stats) {
    career.base[stat] += final_stats[stat].value_or(summed[stat]) - summed[stat];
  }
}

Sheet sheet_of(const Career& career, const Definitions& defs, const Overrides& overrides,
               const std::vector<std::string>& lent_skills) {
  const UnitClass& unit_class = class_of(career, defs);
  const Range merged = merged_range(career, defs);
  const int min_range =
      overrides.min_range.value_or(std::min(merged.min, overrides.max_range.value_or(merged.min)));
  Sheet sheet{.stats = stats_of(career, defs),
              .move = overrides.move.value_or(unit_class.move),
              .move_type = overrides.move_type.value_or(unit_class.move_type),
              .range = {min_range, overrides.max_range.value_or(std::max(min_range, merged.max))}};
  const auto learn = [&](const std::vector<std::string>& skills) {
    for (const std::string& skill : skills) {
      if (!contains(sheet.skills, skill)) sheet.skills.push_back(skill);
    }
  };
  learn(unit_class.skills);
  learn(career.skills);
  learn(lent_skills);
  for (const Slot slot : all_slots) {
    if (const Item* item = working_item(career, slot, defs)) learn(item->grants_skills);
  }
  return sheet;
}

std::vector<Advancement> gain_exp(Career& career, int amount, const std::string& officer_id,
                                  const Definitions& defs) {
  std::vector<Advancement> gained;
  career.exp += amount;
  while (career.exp >= defs.rules.exp_per_level && career.level < defs.rules.max_level) {
    career.exp -= defs.rules.exp_per_level;
    gained.push_back(advance(career, defs, [&] {
      ++career.level;
      grow(career, 1, officer_or_nobody(officer_id, defs), defs);
    }));
    promote_while_due(career, defs, gained);
  }
  if (career.level >= defs.rules.max_level) career.exp = 0;
  return gained;
}

bool can_wear(const UnitClass& unit_class, const Item& item) {
  return item.slot && contains(unit_class.equipment_types[*item.slot], item.type);
}

Verdict check_equip(const Career& career, const Inventory& inventory, Slot slot, Serial serial,
                    const Definitions& defs) {
  if (serial == Serial::none) return career.equipment[slot] ? allowed : Rejection::slot_empty;
  const Gear* gear = find_gear(inventory, serial);
  if (gear == nullptr) return Rejection::item_not_held;
  const Item& item = defs.items.at(gear->item_id);
  if (item.slot != slot || !can_wear(class_of(career, defs), item)) return Rejection::cannot_wear;
  return allowed;
}

void equip(Career& career, Inventory& inventory, Slot slot, Serial serial) {
  std::optional<Gear> removed = std::exchange(career.equipment[slot], std::nullopt);
  if (serial != Serial::none) career.equipment[slot] = take_gear(inventory, serial);
  if (removed) store(inventory, std::move(*removed));
}

}  // namespace guandu

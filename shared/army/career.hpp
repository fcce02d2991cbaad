// How a soldier's figures come about, in battle and in camp alike.
#pragma once

#include <string>
#include <vector>

#include "shared/army/gear.hpp"
#include "shared/base/rejection.hpp"
#include "shared/content/scenario.hpp"

namespace guandu {

// What a unit carries from one battle to the next. The parts of its stats stay apart, so that a
// change of gear or class recomputes cleanly.
struct Career {
  // Empty for an inline unit without a class.
  std::string class_id;
  int level = 1;
  int exp = 0;
  Stats base;
  // In hundredths of a point.
  Stats growth;
  // Beyond those of the class.
  std::vector<std::string> skills;
  Equipment equipment;

  bool operator==(const Career&) const = default;
};

// A career worked out.
struct Sheet {
  Stats stats;
  int move = 0;
  std::string move_type;
  Range range;
  std::vector<std::string> skills;

  bool operator==(const Sheet&) const = default;
};

// A level gained, or a promotion.
struct Advancement {
  std::string name;
  int level = 0;
  // The new class's name; empty for a plain level-up.
  std::string promoted_to;
  Stats gains;

  bool operator==(const Advancement&) const = default;
};

// A roster knows an officer by the officer's id, and anybody else by the unit's.
using Roster = ById<Career>;
const std::string& roster_key(const Deployment& deployment);

const UnitClass& class_of(const Career& career, const Definitions& defs);
// Null if the slot is bare, or what is in it is broken.
const Item* working_item(const Career& career, Slot slot, const Definitions& defs);
std::string name_of(const Deployment& deployment, const Definitions& defs);

// The career that the content gives a unit with no past.
Career fresh_career(const Deployment& deployment, const Definitions& defs);
// The roster's career if the unit has one there, else a fresh one.
Career career_of(const Deployment& deployment, const Roster& roster, const Definitions& defs);
// The same, as the unit takes the field in a scenario with these roster rules.
Career drilled_career_of(const Deployment& deployment, const Roster& roster,
                         const RosterRules& rules, const Definitions& defs);
// Shifts the base so that the stats given come out as the final ones.
void fit_base(Career& career, const SomeStats& final_stats, const Definitions& defs);

// `lent_skills` are a deployment's, which last for its battle only.
Sheet sheet_of(const Career& career, const Definitions& defs, const Overrides& overrides = {},
               const std::vector<std::string>& lent_skills = {});

// Adds EXP, with every level and promotion that it brings. `officer_id` may be empty.
std::vector<Advancement> gain_exp(Career& career, int amount, const std::string& officer_id,
                                  const Definitions& defs);

bool can_wear(const UnitClass& unit_class, const Item& item);
// Serial::none empties the slot.
Verdict check_equip(const Career& career, const Inventory& inventory, Slot slot, Serial serial,
                    const Definitions& defs);
// What was in the slot goes to the inventory.
void equip(Career& career, Inventory& inventory, Slot slot, Serial serial);

}  // namespace guandu

#include "shared/ai/tactics/scales.hpp"

namespace guandu::ai {
namespace {

using battle::Unit;

// Roughly the damage of its best blow, against a foe with half its own attack for a defense.
int punch_of(const Unit& unit, const Definitions& defs) {
  int punch = unit.stat(Stat::attack) / 2;
  for (const std::string& skill_id : unit.sheet().skills) {
    const Skill& skill = defs.skills.at(skill_id);
    if (!skill.does_harm() || skill.mp_cost > unit.status.mp) continue;
    punch = std::max(punch, skill.power + (unit.stat(skill.stat) * 3 / 4));
  }
  return std::max(1, punch);
}

}  // namespace

Scales::Scales(const battle::View& view, const Goals& goals)
    : goals_(goals), weights_(max_units_in_battle + 1) {
  Worth total = 0;
  Worth fighters = 0;
  for (const Unit& unit : view.units()) {
    if (!unit.fielded() || !unit.identity.controllable) continue;
    total += weights_[static_cast<std::size_t>(unit.id)] = punch_of(unit, view.defs());
    ++fighters;
  }
  for (const Unit& unit : view.units()) {
    Worth& weight = weights_[static_cast<std::size_t>(unit.id)];
    weight = weight == 0 ? a_unit / 2
                         : std::clamp(a_unit * weight * fighters / total, a_unit / 2, 2 * a_unit);
    if (contains(goals.quarry, unit.id)) weight = 5 * std::max(weight, a_unit) / 2;
    if (contains(goals.precious, unit.id)) weight = 3 * std::max(weight, a_unit) / 2;
  }
}

Worth Scales::of_defeat(const Unit& unit) const {
  return contains(goals_.precious, unit.id) ? 10 * a_unit : weight_of(unit) / 2;
}

}  // namespace guandu::ai

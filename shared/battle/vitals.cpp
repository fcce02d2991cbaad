#include "shared/battle/vitals.hpp"

#include "shared/battle/senses/awareness.hpp"
#include "shared/battle/senses/exposure.hpp"

namespace guandu::battle {
namespace {

// More for a stronger target and less for a weaker, from a quarter to double. Rounds down.
int scaled_exp(int amount, int level, int target_level, const Rules& rules) {
  const int percent = 100 + (rules.exp_percent_per_level * (target_level - level));
  return amount == 0 ? 0 : std::max(1, amount * std::clamp(percent, 25, 200) / 100);
}

}  // namespace

int hp_lost(const Unit& unit, int amount) { return std::min(amount, unit.status.hp); }
int hp_restored(const Unit& unit, int amount) {
  return std::clamp(amount, 0, unit.stat(Stat::hp) - unit.status.hp);
}
int mp_restored(const Unit& unit, int amount) {
  return std::clamp(amount, 0, unit.stat(Stat::mp) - unit.status.mp);
}

void cue_effect(Draft& draft, const Affected& effect) {
  draft.cue_between(effect.unit, effect.target, [&](UnitId unit, UnitId target) {
    Affected shown = effect;
    shown.unit = unit;
    return target == UnitId::none ? std::nullopt : std::optional<Cue>(shown);
  });
}

void change_hp(Draft& draft, UnitId id, int change) {
  Status& status = draft.status(id);
  status.hp += change;
  if (status.hp > 0) return;
  draft.cue_about(id, Defeated{id});
  leave_field(draft, id, Standing::defeated);
}

void leave_field(Draft& draft, UnitId id, Standing standing) {
  draft.status(id).standing = standing;
  erase_records(draft, id);
  update_views(draft, id);
}

void rework_sheet(Draft& draft, UnitId id) {
  const Identity& identity = draft.unit(id).identity;
  Ability& ability = draft.ability(id);
  ability.sheet =
      sheet_of(ability.career, draft.state().defs(), identity.overrides, identity.lent_skills);
  Status& status = draft.status(id);
  status.hp = std::min(status.hp, ability.sheet.stats[Stat::hp]);
  status.mp = std::min(status.mp, ability.sheet.stats[Stat::mp]);
}

void award_exp(Draft& draft, UnitId id, int base_amount, int target_level) {
  const Unit& unit = draft.unit(id);
  const Definitions& defs = draft.state().defs();
  const int level = unit.ability.career.level;
  const int amount = scaled_exp(base_amount, level, target_level, defs.rules);
  if (!unit.fielded() || level >= defs.rules.max_level || amount == 0) return;

  draft.cue_about(id, GainedExp{id, amount});
  auto gained = gain_exp(draft.ability(id).career, amount, unit.identity.officer_id, defs);
  for (Advancement& advancement : gained) {
    advancement.name = unit.identity.name;
    draft.status(id).hp += std::max(0, advancement.gains[Stat::hp]);
    draft.status(id).mp += std::max(0, advancement.gains[Stat::mp]);
    draft.cue_about(id, Advanced{id, advancement});
    if (unit.team() == Team::player && unit.identity.persistent) {
      draft.story().advancements.push_back(advancement);
    }
  }
  if (!gained.empty()) rework_sheet(draft, id);
}

void wear_down(Draft& draft, UnitId id, Slot slot) {
  const auto& gear = draft.unit(id).ability.career.equipment[slot];
  if (!gear) return;
  const Item& item = draft.state().defs().items.at(gear->item_id);
  if (!item.durability || is_broken(*gear, item)) return;
  ++draft.ability(id).career.equipment[slot]->wear;
  if (!is_broken(*gear, item)) return;
  draft.cue_about(id, GearBroke{id, item.name});
  rework_sheet(draft, id);
}

}  // namespace guandu::battle

#include "shared/battle/items.hpp"

#include "shared/battle/posture.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/vitals.hpp"

namespace guandu::battle {

Verdict check_item_from(const View& view, const Unit& user, Cell from, const std::string& item_id,
                        const Unit& target) {
  const Item* item = find_by_id(view.defs().items, item_id);
  if (item != nullptr && item->slot) return Rejection::not_consumable;
  if (item == nullptr || !view.inventory().consumables.contains(item_id)) {
    return Rejection::item_not_held;
  }
  if (target.team() != user.team()) return Rejection::wrong_target;
  const Cell to = target.id == user.id ? from : target.position();
  if (!item->range.value_or(Range{0, 1}).covers(distance(from, to))) return Rejection::out_of_range;
  if (!view.map().barriers.has_clear_line(from, to)) return Rejection::no_clear_line;
  if (hp_restored(target, item->heals_hp) + mp_restored(target, item->heals_mp) == 0) {
    return Rejection::no_effect;
  }
  return allowed;
}

Verdict check(const View& view, const Unit& unit, const UseItem& use) {
  if (const Verdict refusal = check_may_act(view, unit)) return refusal;
  const Unit* target = view.find_fielded(use.target);
  if (target == nullptr) return Rejection::unknown_target;
  return check_item_from(view, unit, unit.position(), use.item_id, *target);
}

void perform(Draft& draft, const UseItem& use) {
  const Item& item = draft.state().defs().items.at(use.item_id);
  const Unit& target = draft.unit(use.target);
  const int hp = hp_restored(target, item.heals_hp);
  const int mp = mp_restored(target, item.heals_mp);
  remove_consumable(draft.inventory(target.team()), use.item_id);
  face_towards(draft, use.unit, target.position());
  cue_effect(draft, {use.unit, use.target, item.name, hp, mp});
  change_hp(draft, use.target, hp);
  draft.status(use.target).mp += mp;
  spend_action(draft, use.unit);
}

Verdict check(const View& view, const Unit& unit, const Equip& order) {
  if (const Verdict refusal = check_turn_unspent(view, unit)) return refusal;
  return check_equip(unit.ability.career, view.inventory(), order.slot, order.serial, view.defs());
}

void perform(Draft& draft, const Equip& order) {
  equip(draft.ability(order.unit).career, draft.inventory(draft.unit(order.unit).team()),
        order.slot, order.serial);
  rework_sheet(draft, order.unit);
}

}  // namespace guandu::battle

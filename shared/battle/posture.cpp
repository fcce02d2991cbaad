#include "shared/battle/posture.hpp"

#include "shared/battle/senses/awareness.hpp"

namespace guandu::battle {

void face(Draft& draft, UnitId id, Facing facing) {
  if (draft.unit(id).status.facing == facing) return;
  draft.status(id).facing = facing;
  if (!draft.state().rules().has_sight()) return;
  draft.cue_about(id, Turned{id, facing});
  look_after(draft, id);
}

void face_towards(Draft& draft, UnitId id, Cell cell) {
  const Cell own = draft.unit(id).position();
  if (cell != own) face(draft, id, facing_towards(own, cell));
}

void flinch(Draft& draft, UnitId victim, UnitId attacker) {
  const Unit& unit = draft.unit(victim);
  const Unit& foe = draft.unit(attacker);
  if (!unit.fielded() || !foe.fielded() || unit.team() == foe.team()) return;
  face_towards(draft, victim, foe.position());
  stimulate(draft, victim, attacker, Awareness::may_have_seen, foe.position());
}

Verdict check(const View& view, const Unit& unit, const Crouch& order) {
  if (unit.status.crouching == order.crouching) return Rejection::no_change;
  return order.crouching && !view.rules().has_sight() ? Rejection::no_effect : allowed;
}

void perform(Draft& draft, const Crouch& order) {
  draft.status(order.unit).crouching = order.crouching;
  draft.cue_about(order.unit, Crouched{order.unit, order.crouching});
  look_after(draft, order.unit);
}

}  // namespace guandu::battle

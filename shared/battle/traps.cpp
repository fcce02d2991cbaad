#include "shared/battle/traps.hpp"

#include "shared/battle/senses/exposure.hpp"
#include "shared/battle/skills.hpp"
#include "shared/battle/vitals.hpp"

namespace guandu::battle {
namespace {

void spring(Draft& draft, const Trap& trap, const Unit& springer) {
  const State& state = draft.state();
  const Skill& skill = state.defs().skills.at(trap.skill_id);
  draft.cue(TrapSprung{trap.cell, skill.name},
            vantages_on(state, trap.cell) | only(trap.team) | only(springer.team()));
  make_stray_noise(draft, {trap.cell, trap.cell, skill.noise}, std::array{springer.id, trap.layer});
  for (const Cell cell : blast_of(state.map(), skill, trap.cell)) {
    const Unit* victim = state.unit_at(cell);
    if (victim == nullptr) continue;
    const int damage =
        hp_lost(*victim, skill_damage(skill, trap.force, *victim, state.map().terrain_at(cell)));
    if (damage == 0) continue;
    cue_effect(draft, {UnitId::none, victim->id, skill.name, -damage, 0});
    change_hp(draft, victim->id, -damage);
  }
}

}  // namespace

void lay_scenario_traps(Draft& draft) {
  for (const PlacedTrap& placed : draft.state().scenario->traps) {
    const int force = draft.state().defs().skills.at(placed.skill_id).power;
    draft.objects().traps.push_back({placed.cell, placed.team, placed.skill_id, force});
  }
}

Verdict check_arming(const View& view, Cell cell) {
  const std::vector<Trap> traps = view.traps();
  return find_where(traps, &Trap::cell, cell) == nullptr ? allowed : Rejection::already_armed;
}

void arm_trap(Draft& draft, const Unit& layer, const std::string& skill_id, Cell cell) {
  const Skill& skill = draft.state().defs().skills.at(skill_id);
  draft.objects().traps.push_back(
      {cell, layer.team(), skill_id, skill.power + layer.stat(skill.stat), layer.id});
  draft.cue(Unleashed{layer.id, skill.name, skill.kind, {cell}}, only(layer.team()));
}

bool spring_traps(Draft& draft, UnitId id) {
  const Unit& springer = draft.unit(id);
  bool any_sprung = false;
  while (const Trap* found =
             find_where(draft.state().objects.traps, &Trap::cell, springer.position())) {
    const Trap trap = *found;
    std::erase(draft.objects().traps, trap);
    spring(draft, trap, springer);
    any_sprung = true;
  }
  return any_sprung;
}

}  // namespace guandu::battle

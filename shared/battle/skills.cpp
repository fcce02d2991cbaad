#include "shared/battle/skills.hpp"

#include "shared/battle/posture.hpp"
#include "shared/battle/senses/exposure.hpp"
#include "shared/battle/traps.hpp"
#include "shared/battle/turns/allowance.hpp"
#include "shared/battle/vitals.hpp"
#include "shared/grid/paths.hpp"

namespace guandu::battle {
namespace {

bool takes_a_unit(const Skill& skill) {
  return !skill.takes_a_direction() && skill.kind != SkillKind::trap;
}

// A noise is worth making where nobody stands.
bool takes_a_cell(const Skill& skill) {
  if (skill.takes_a_direction() || skill.kind == SkillKind::shout) return false;
  return skill.kind == SkillKind::trap || skill.shape == Shape::radius || skill.noise > 0;
}

Verdict check_reach(const View& view, const Skill& skill, Cell from, Cell target) {
  if (!view.map().has(target) || !skill.range.covers(distance(from, target))) {
    return Rejection::out_of_range;
  }
  if (skill.walls == WallRule::block && !view.map().barriers.has_clear_line(from, target)) {
    return Rejection::no_clear_line;
  }
  return skill.kind == SkillKind::trap ? check_arming(view, target) : allowed;
}

Verdict check_unit_aim(const View& view, const Unit& user, Cell from, const Skill& skill,
                       UnitId aim) {
  const Unit* target = view.find_fielded(aim);
  if (target == nullptr) return Rejection::unknown_target;
  if (!suits(skill.target, user, *target)) return Rejection::wrong_target;
  const Cell cell = target->id == user.id ? from : target->position();
  if (const Verdict refusal = check_reach(view, skill, from, cell)) return refusal;
  const bool heals_one = skill.kind == SkillKind::heal && skill.shape == Shape::single;
  return heals_one && target->status.hp == target->stat(Stat::hp) ? Rejection::no_effect : allowed;
}

// Each vantage is shown the area as it would have worked it out, where it is watching.
void cue_area(Draft& draft, const Casting& casting) {
  const State& state = draft.state();
  const Unit& user = casting.user;
  for (const Vantage vantage : all_vantages) {
    const std::size_t bit = bit_of(vantage);
    const bool user_in_view = user.exposure.in_view[bit];
    std::vector<Cell> cells = coverage_of({state, side_of(vantage)}, casting).cells;
    if (side_of(vantage) != user.team()) {
      std::erase_if(cells, [&](Cell cell) { return !vantages_on(state, cell)[bit]; });
    }
    if (!user_in_view && (cells.empty() || casting.skill.kind == SkillKind::shout)) continue;
    draft.cue(Unleashed{user_in_view ? user.id : UnitId::none, casting.skill.name,
                        casting.skill.kind, std::move(cells)},
              Vantages{}.set(bit));
  }
}

void turn_to_cast(Draft& draft, const Casting& casting) {
  const Unit& user = casting.user;
  const Record* seen = find_where(user.mind.records, &Record::awareness, Awareness::seen);
  if (casting.skill.takes_a_direction()) {
    face(draft, user.id, casting.from.facing);
  } else if (casting.skill.kind == SkillKind::shout && seen != nullptr) {
    face_towards(draft, user.id, seen->poi);
  } else {
    face_towards(draft, user.id, casting.target);
  }
}

// EXP is for the targets in view alone, or it would tell of the others.
void take_effect(Draft& draft, const Casting& casting, std::span<const UnitId> targets) {
  const Unit& user = casting.user;
  const Rules& rules = draft.state().defs().rules;
  const View view(draft.state(), user.team());
  int exp = rules.exp_skill;
  int target_level = 0;
  for (const UnitId id : targets) {
    const Unit& target = draft.unit(id);
    const Blow blow = skill_blow(view, casting, target);
    const int hp_change = blow.healing - hp_lost(target, blow.damage);
    if (hp_change == 0) continue;
    if (target.in_view_of(user.team())) {
      target_level = std::max(target_level, target.ability.career.level);
      if (hp_change == -target.status.hp) exp += rules.exp_defeat;
    }
    cue_effect(draft, {user.id, id, casting.skill.name, hp_change, 0});
    change_hp(draft, id, hp_change);
    if (hp_change < 0) flinch(draft, id, user.id);
  }
  if (target_level > 0) award_exp(draft, user.id, exp, target_level);
}

}  // namespace

Verdict check_skill_from(const View& view, const Unit& user, Cell from, const std::string& skill_id,
                         const Aim& aim) {
  if (!contains(user.sheet().skills, skill_id)) return Rejection::unknown_skill;
  const Skill& skill = view.defs().skills.at(skill_id);
  if (user.status.mp < skill.mp_cost) return Rejection::not_enough_mp;
  const Verdict wrong_aim = Rejection::wrong_aim;
  return std::visit(
      Overloaded{
          [&](UnitId id) {
            return takes_a_unit(skill) ? check_unit_aim(view, user, from, skill, id) : wrong_aim;
          },
          [&](Cell cell) {
            return takes_a_cell(skill) ? check_reach(view, skill, from, cell) : wrong_aim;
          },
          [&](Facing) { return skill.takes_a_direction() ? allowed : wrong_aim; },
      },
      aim);
}

std::vector<Aim> aims_from(const View& view, const Unit& user, Cell from,
                           const std::string& skill_id) {
  const Skill& skill = view.defs().skills.at(skill_id);
  std::vector<Aim> aims;
  const auto offer = [&](const Aim& aim) {
    if (!check_skill_from(view, user, from, skill_id, aim)) aims.push_back(aim);
  };
  if (skill.takes_a_direction()) std::ranges::for_each(all_facings, offer);
  if (takes_a_unit(skill)) {
    for (const Unit& target : view.units()) offer(target.id);
  }
  if (takes_a_cell(skill)) {
    const Grid<std::uint16_t>& cells = view.map().cells;
    std::ranges::for_each(cells_around(from, skill.range, cells.width(), cells.height()), offer);
  }
  return aims;
}

Casting casting_of(const View& view, const Unit& user, Cell from, const Skill& skill,
                   const Aim& aim) {
  Casting casting{user, skill, {from, user.status.facing}, from};
  std::visit(Overloaded{
                 [&](UnitId id) { casting.target = casting.cell_of(*view.find_unit(id)); },
                 [&](Cell cell) { casting.target = cell; },
                 [&](Facing direction) { casting.from.facing = direction; },
             },
             aim);
  return casting;
}

int skill_damage(const Skill& skill, int force, const Unit& target, const Terrain& cover) {
  const int resistance = (target.stat(Stat::intellect) / 2) + cover.defense;
  return skill.fixed_damage.value_or(std::max(1, force - resistance));
}

Blow skill_blow(const View& view, const Casting& casting, const Unit& target) {
  const Skill& skill = casting.skill;
  const int stat = casting.user.stat(skill.stat);
  if (skill.kind == SkillKind::heal) {
    return {.healing = hp_restored(target, skill.power + (stat / 2))};
  }
  if (skill.kind != SkillKind::damage) return {};
  const Terrain& cover = view.map().terrain_at(casting.cell_of(target));
  return {.damage = skill_damage(skill, skill.power + stat, target, cover)};
}

Verdict check(const View& view, const Unit& unit, const UseSkill& use) {
  if (const Verdict refusal = check_may_act(view, unit)) return refusal;
  return check_skill_from(view, unit, unit.position(), use.skill_id, use.aim);
}

void perform(Draft& draft, const UseSkill& use) {
  const State& state = draft.state();
  const Unit& user = state.unit(use.unit);
  const Skill& skill = state.defs().skills.at(use.skill_id);
  const Casting casting = casting_of({state, user.team()}, user, user.position(), skill, use.aim);
  draft.status(use.unit).mp -= skill.mp_cost;
  spend_action(draft, use.unit);
  // In silence and without turning, so as not to give the cell away.
  if (skill.kind == SkillKind::trap) {
    arm_trap(draft, user, use.skill_id, casting.target);
    return;
  }

  turn_to_cast(draft, casting);
  if (skill.shape != Shape::single || !std::holds_alternative<UnitId>(use.aim)) {
    cue_area(draft, casting);
  }
  make_noise(draft, use.unit, casting.sound());
  const std::vector<UnitId> targets = true_coverage_of(state, casting).units;
  if (skill.kind == SkillKind::shout) {
    for (const UnitId id : targets) alert(draft, user, state.unit(id));
  } else {
    take_effect(draft, casting, targets);
  }
}

}  // namespace guandu::battle

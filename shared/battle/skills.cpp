#include "shared/battle/skills.hpp"

#include "shared/battle/vitals.hpp"

namespace guandu::battle {
namespace {

bool suits(SkillTarget wanted, const Unit& user, const Unit& target) {
  switch (wanted) {
    case SkillTarget::enemy: return target.team() != user.team();
    case SkillTarget::ally: return target.team() == user.team();
    case SkillTarget::self: return target.id == user.id;
  }
  return false;
}

// A user who aims at itself takes the target along to `from`.
Cell aimed_cell(const Unit& user, Cell from, const Unit& target) {
  return target.id == user.id ? from : target.position();
}

}  // namespace

Verdict check_skill_from(const View& view, const Unit& user, Cell from, const std::string& skill_id,
                         const Unit& target) {
  if (!contains(user.sheet().skills, skill_id)) return Rejection::unknown_skill;
  const Skill& skill = view.defs().skills.at(skill_id);
  if (user.status.mp < skill.mp_cost) return Rejection::not_enough_mp;
  if (!suits(skill.target, user, target)) return Rejection::wrong_target;
  if (!skill.range.covers(distance(from, aimed_cell(user, from, target)))) {
    return Rejection::out_of_range;
  }
  if (skill.kind == SkillKind::heal && target.status.hp == target.stat(Stat::hp)) {
    return Rejection::no_effect;
  }
  return allowed;
}

Exchange skill_exchange(const View& view, const Unit& user, Cell from, const Skill& skill,
                        const Unit& target) {
  if (skill.kind == SkillKind::heal) {
    return {{.healing = hp_restored(target, skill.power + (user.stat(skill.stat) / 2))}};
  }
  const Terrain& cover = view.map().terrain_at(aimed_cell(user, from, target));
  const int resistance = (target.stat(Stat::intellect) / 2) + cover.defense;
  return {{.damage = std::max(1, skill.power + user.stat(skill.stat) - resistance)}};
}

std::vector<Range> striking_ranges(const View& view, const Unit& unit) {
  std::vector<Range> ranges{unit.sheet().range};
  for (const std::string& skill_id : unit.sheet().skills) {
    const Skill& skill = view.defs().skills.at(skill_id);
    if (skill.kind == SkillKind::damage && skill.mp_cost <= unit.status.mp &&
        !contains(ranges, skill.range)) {
      ranges.push_back(skill.range);
    }
  }
  return ranges;
}

Verdict check(const View& view, const Unit& unit, const UseSkill& use) {
  const Unit* target = view.find_fielded(use.target);
  if (target == nullptr) return Rejection::unknown_target;
  return check_skill_from(view, unit, unit.position(), use.skill_id, *target);
}

void perform(Draft& draft, const UseSkill& use) {
  const Unit& user = draft.unit(use.unit);
  const Unit& target = draft.unit(use.target);
  const Definitions& defs = draft.state().defs();
  const Skill& skill = defs.skills.at(use.skill_id);
  const Blow blow =
      skill_exchange({draft.state(), user.team()}, user, user.position(), skill, target).blow;
  const int hp_change = blow.healing - hp_lost(target, blow.damage);

  draft.status(use.unit).mp -= skill.mp_cost;
  draft.cue(Affected{use.unit, use.target, skill.name, hp_change, 0});
  change_hp(draft, use.target, hp_change);
  award_exp(draft, use.unit, defs.rules.exp_skill + (target.fielded() ? 0 : defs.rules.exp_defeat),
            target.ability.career.level);
  spend_action(draft, use.unit);
}

}  // namespace guandu::battle

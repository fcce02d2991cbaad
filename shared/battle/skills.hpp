#pragma once

#include <string>
#include <vector>

#include "shared/battle/areas.hpp"
#include "shared/battle/combat.hpp"

namespace guandu::battle {

// `from` is where the user would stand.
Verdict check_skill_from(const View& view, const Unit& user, Cell from, const std::string& skill_id,
                         const Aim& aim);
// Every aim that passes that check.
std::vector<Aim> aims_from(const View& view, const Unit& user, Cell from,
                           const std::string& skill_id);
// For an aim that has passed it.
Casting casting_of(const View& view, const Unit& user, Cell from, const Skill& skill,
                   const Aim& aim);

// `force` is the skill's power plus its user's stat.
int skill_damage(const Skill& skill, int force, const Unit& target, const Terrain& cover);
// What the skill does to one unit that it covers. It always lands, and draws no counter.
Blow skill_blow(const View& view, const Casting& casting, const Unit& target);

Verdict check(const View& view, const Unit& unit, const UseSkill& use);
void perform(Draft& draft, const UseSkill& use);

}  // namespace guandu::battle

#pragma once

#include <string>

#include "shared/battle/combat.hpp"

namespace guandu::battle {

// `from` is where the user would stand.
Verdict check_skill_from(const View& view, const Unit& user, Cell from, const std::string& skill_id,
                         const Unit& target);
// A skill always lands, and draws no counter.
Exchange skill_exchange(const View& view, const Unit& user, Cell from, const Skill& skill,
                        const Unit& target);

// The weapon's range, and those of the damage skills that the unit has the MP for.
std::vector<Range> striking_ranges(const View& view, const Unit& unit);

Verdict check(const View& view, const Unit& unit, const UseSkill& use);
void perform(Draft& draft, const UseSkill& use);

}  // namespace guandu::battle

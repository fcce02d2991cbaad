#pragma once

#include <string>

#include "shared/base/rejection.hpp"
#include "shared/battle/changes.hpp"
#include "shared/battle/commands.hpp"
#include "shared/battle/view.hpp"

namespace guandu::battle {

// `from` is where the user would stand.
Verdict check_item_from(const View& view, const Unit& user, Cell from, const std::string& item_id,
                        const Unit& target);

Verdict check(const View& view, const Unit& unit, const UseItem& use);
void perform(Draft& draft, const UseItem& use);

// Free, but only before the unit moves or acts.
Verdict check(const View& view, const Unit& unit, const Equip& order);
void perform(Draft& draft, const Equip& order);

}  // namespace guandu::battle

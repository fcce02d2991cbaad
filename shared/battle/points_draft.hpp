// A points draft: during deployment each side fields what it can afford of its army.
#pragma once

#include <memory>

#include "shared/battle/view.hpp"

namespace guandu::battle {

// Gives the unit its cost. It has to fight only if it takes no orders, or the scenario names it.
void put_up_for_draft(Unit& unit, const Deployment& deployment, const Scenario& scenario);

// A first pick for each side: the required units, then the others in file order as points allow.
void trim_to_budget(State& state);

// On the fielded units of the view's own side.
int points_spent(const View& view);

// From what lets each side field somebody, to what buys either whole army.
Range draft_range(const std::shared_ptr<const Pack>& pack, const std::string& scenario_id);

}  // namespace guandu::battle

#pragma once

#include "storage/database.hpp"
#include "tests/sim/core/oracles/true_battle.hpp"

namespace guandu::sim {

// Each rated result is due or counted, once, and every rating is the sum of its changes. Gives how
// many results have been counted.
int audit_ratings(storage::Database& database, const ById<TrueBattle>& battles, Report& report);

// It is rated and over, and was not called off.
bool moves_ratings(const TrueBattle& battle);

}  // namespace guandu::sim

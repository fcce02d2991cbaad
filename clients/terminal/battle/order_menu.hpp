#pragma once

#include "clients/terminal/battle/orders.hpp"
#include "clients/terminal/ui/menu.hpp"

namespace guandu::terminal {

// All that the options allow the selected unit, except moving.
Entries order_entries(const v1::BattleView& view, Orders& orders);
// One for each way to face, where that matters.
Entries wait_entries(const v1::BattleView& view, Orders& orders);
// Who goes into battle, during deployment.
Entries roster_entries(const v1::BattleView& view, Orders& orders);

}  // namespace guandu::terminal

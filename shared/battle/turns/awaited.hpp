#pragma once

#include <array>

#include "shared/battle/state.hpp"

namespace guandu::battle {

// By vantage: the seats that lead units in its view, and have yet to play them or to say that they
// are ready.
std::array<Seats, all_vantages.size()> awaited_by_vantage(const State& state);

}  // namespace guandu::battle

#pragma once

#include <deque>

#include "tests/sim/core/crowd/person.hpp"
#include "tests/sim/core/weather.hpp"

namespace guandu::sim {

// Stops the faults. Every battle then has to end, every letter and rating to be dealt with, every
// party to get back to camp and every conquest to turn a month. If the plan is to play out, parties
// have to complete their campaigns, and conquests go on for half a year unless they are won.
void play_finale(Scene& scene, Weather& weather, std::deque<Person>& people);

}  // namespace guandu::sim

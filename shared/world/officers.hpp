// How officers come into a world, change masters, and leave it.
#pragma once

#include "shared/base/stream.hpp"
#include "shared/world/state.hpp"

namespace guandu::world {

inline constexpr int coming_of_age = 14;

// Not yet in the world: young, of made-up name, and good at either strength or intellect.
Officer generated_officer(const World& world, Stream& stream);
// Gives it an id and what follows from its age. Null if the world is full.
Officer* enrol(World& world, Officer officer);
// Does nothing for somebody who is dead or not yet of age.
void register_officer(World& world, const OfficerPlan& plan);

void serve(Officer& officer, NationId nation, int rank = ordinary_rank);
// A leader's troop dissolves.
void leave_troop(World& world, Officer& officer);
void remove_officer(World& world, OfficerId id);

// Multiplies crew, training and morale.
void wear_down(Officer& officer, Fixed factor);

// The officer's own purse first, then the treasury.
bool can_pay(const World& world, const Officer& officer, const Purse& cost);
void pay(World& world, Officer& officer, const Purse& cost);

}  // namespace guandu::world

#pragma once

#include <string>

#include "shared/world/draft.hpp"

namespace guandu::world {

inline constexpr std::size_t max_event_rows = 10'000;

// Runs the target's rows as they are now; during a dispatch, once that has ended. Throws Halt.
void raise(Draft& draft, EventTarget target);

// Runs a row that is in no table, such as an initial event. Throws Halt.
void run_once(Draft& draft, const EventRow& row);

// Gives the row its id. It waits for the next dispatch of its target.
void insert_row(Draft& draft, EventRow row);
void delete_row(Draft& draft, int id);

}  // namespace guandu::world

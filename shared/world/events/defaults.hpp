#pragma once

#include <vector>

#include "shared/content/event_row.hpp"

namespace guandu::world {

// These come before a world file's own rows, unless it says `ignoreDefaultEvents`.
const std::vector<EventRow>& default_rows();
const EventRow& default_initial_event();

}  // namespace guandu::world

// Guards fight, investigate or keep watch, each by what it has perceived itself.
#pragma once

#include "shared/ai/decision.hpp"
#include "shared/battle/view.hpp"

namespace guandu::ai {

// A unit with an `ai` entry, or under stealth any of a campaign's foes.
bool is_guard(const battle::View& view, const battle::Unit& unit);

Decision lead_guard(const battle::View& view, const battle::Unit& guard);

}  // namespace guandu::ai

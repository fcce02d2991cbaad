// A campaign's world, and the time that passes in it between two battles.
#pragma once

#include <string>

#include "shared/base/dice.hpp"
#include "shared/base/result.hpp"
#include "shared/campaign/progress.hpp"
#include "shared/world/events/table.hpp"
#include "shared/world/ledger.hpp"

namespace guandu::campaign {

// A save after a step of its calendar. It is kept whole or not at all.
struct Passage {
  Progress progress;
  world::EventTable events;
  world::Ledger ledger;
};

// The errors below name the event row and the action that could not be run.

// A new save, with its world founded and the initial events run.
Result<Passage, std::string> found_story(const Pack& pack, const Campaign& campaign,
                                         const Seed& seed);

// For a save from a file that has no world: the campaign's, as its victories so far would leave it.
// The rows that come with that world are added to the save's own.
Result<Passage, std::string> adopt_world(Progress progress, const std::vector<EventRow>& rows,
                                         const Pack& pack, const Seed& seed);

// At the calendar stage: settles the latest victory's claims if there are any, or else runs a
// month.
Result<Passage, std::string> pass_time(Passage passage, const Pack& pack);

// None if the campaign names no nation, or that nation has fallen.
NationId nation_of(const Progress& progress, const Campaign& campaign);

}  // namespace guandu::campaign

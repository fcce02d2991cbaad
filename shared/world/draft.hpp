#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/content/definitions.hpp"
#include "shared/content/flags.hpp"
#include "shared/world/events/table.hpp"
#include "shared/world/ledger.hpp"
#include "shared/world/state.hpp"

namespace guandu::world {

// The nation that shares its gold income with a campaign's party.
struct Patron {
  NationId nation = NationId::none;
  int percent = 0;
};

// A copy of a save that time passes in. Nothing has happened until the caller keeps all of it.
struct Draft {
  const Definitions* defs = nullptr;
  World world;
  EventTable events;
  Flags flags;
  Patron patron;
  Ledger ledger;
  // The target being dispatched, then those raised meanwhile.
  std::vector<EventTarget> raised;

  void log(std::string text, int type = plain_news) {
    ledger.notices.push_back({world.date, type, std::move(text)});
  }
};

// Thrown at an event row that cannot be run. The draft is then of no use.
struct Halt : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The draft after `steps`, or why they halted.
template <typename Steps>
Result<Draft, std::string> attempt(Draft draft, Steps steps) {
  try {
    steps(draft);
  } catch (const Halt& halt) {
    return std::string(halt.what());
  }
  return draft;
}

}  // namespace guandu::world

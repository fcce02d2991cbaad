#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "shared/base/lookup.hpp"
#include "shared/content/event_row.hpp"
#include "shared/world/history.hpp"

namespace guandu::world {

// A row whose condition held.
struct Firing {
  Date date;
  EventTarget target = EventTarget::month;
  // 0 for an initial event.
  int row_id = 0;
  // JSON: the condition's chain.
  std::string trace;
  std::vector<std::string> actions;

  bool operator==(const Firing&) const = default;
};

// What a stretch of play did, apart from changing the world and the flags.
struct Ledger {
  std::vector<Notice> notices;
  std::vector<Firing> firings;
  // Apply these two in this order: a row may come and go in one month.
  std::vector<EventRow> inserted_rows;
  std::vector<int> deleted_rows;
  // These two are for a campaign's party.
  std::int64_t gold_granted = 0;
  ById<int> items_granted;
};

}  // namespace guandu::world

#pragma once

#include <span>
#include <string>
#include <vector>

#include "shared/base/date.hpp"
#include "shared/base/result.hpp"
#include "shared/content/event_row.hpp"
#include "shared/world/history.hpp"

namespace guandu::world {

// What a month's event rows did. Nothing has happened until the caller keeps all of it.
struct Month {
  // The date once the month has turned.
  Date date;
  std::int64_t gold_granted = 0;
  std::vector<Notice> notices;
  std::vector<int> deleted_rows;
};

// Runs PRE_MONTH under the old date, advances the date, and runs MONTH. Rows go by descending
// priority, then ascending id. The error names the row and the action that stopped the month.
Result<Month, std::string> run_month(Date date, std::span<const EventRow> rows);

}  // namespace guandu::world

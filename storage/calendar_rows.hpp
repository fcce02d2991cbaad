// The SQL for a save's event rows, their firings and its history. Private to storage.
#pragma once

#include "storage/database.hpp"
#include "storage/records.hpp"

namespace guandu::storage {

// Per save. The shipped conquest fires about three rows a month.
inline constexpr int firings_kept = 10'000;

void write_ledger(Database& database, const std::string& save_id, const world::Ledger& ledger);

// Adds the row, or replaces the one with its id.
void amend_event(Database& database, const std::string& save_id, const EventRow& row);
// By target, each in the order of dispatch.
std::vector<EventRow> read_events(Database& database, const std::string& save_id);
// The last `most` entries before that id.
HistoryPage read_history(Database& database, const std::string& save_id, std::int64_t before_id,
                         int most);

}  // namespace guandu::storage

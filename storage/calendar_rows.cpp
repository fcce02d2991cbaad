#include "storage/calendar_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace guandu::storage {

void write_ledger(Database& database, const std::string& save_id, const world::Ledger& ledger) {
  for (const EventRow& event : ledger.inserted_rows) {
    database.run(
        "INSERT INTO event (save_id, id, target, priority, condition, action) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        save_id, event.id, name_of(event.target), event.priority, event.condition, event.actions);
  }
  for (const int event_id : ledger.deleted_rows) {
    database.run("DELETE FROM event WHERE save_id = ? AND id = ?", save_id, event_id);
  }
  for (const world::Firing& firing : ledger.firings) {
    database.run(
        "INSERT INTO firing (save_id, id, year, month, target, event_id, trace, actions) "
        "SELECT ?1, coalesce(max(id), 0) + 1, ?2, ?3, CASE WHEN ?5 != 0 THEN ?4 END, "
        "  nullif(?5, 0), ?6, ?7 FROM firing WHERE save_id = ?1",
        save_id, firing.date.year, firing.date.month, name_of(firing.target), firing.row_id,
        firing.trace, fmt::format("{}", fmt::join(firing.actions, ",")));
  }
  if (!ledger.firings.empty()) {
    database.run(
        "DELETE FROM firing WHERE save_id = ?1 AND id <= (SELECT max(id) FROM firing WHERE save_id "
        "= ?1) - ?2",
        save_id, firings_kept);
  }
  for (const world::Notice& notice : ledger.notices) {
    database.run(
        "INSERT INTO history (save_id, id, year, month, type, text) "
        "SELECT ?1, coalesce(max(id), 0) + 1, ?2, ?3, ?4, ?5 FROM history WHERE save_id = ?1",
        save_id, notice.date.year, notice.date.month, notice.type, notice.text);
  }
}

void amend_event(Database& database, const std::string& save_id, const EventRow& row) {
  database.run(
      "INSERT INTO event (save_id, id, target, priority, condition, action) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
      "ON CONFLICT (save_id, id) "
      "DO UPDATE SET target = ?3, priority = ?4, condition = ?5, action = ?6",
      save_id, row.id, name_of(row.target), row.priority, row.condition, row.actions);
}

std::vector<EventRow> read_events(Database& database, const std::string& save_id) {
  std::vector<EventRow> events;
  database.each(
      "SELECT id, target, priority, condition, action FROM event WHERE save_id = ? "
      "ORDER BY target, priority DESC, id ASC",
      [&](const Row& row) {
        events.push_back({row.as<int>(0), event_target_named(row.text(1)).value(), row.as<int>(2),
                          row.text(3), row.text(4)});
      },
      save_id);
  return events;
}

HistoryPage read_history(Database& database, const std::string& save_id, std::int64_t before_id,
                         int most) {
  HistoryPage page;
  database.each(
      "SELECT year, month, type, text, id FROM history WHERE save_id = ? AND id < ? "
      "ORDER BY id DESC LIMIT ?",
      [&](const Row& row) {
        page.notices.push_back({{row.as<int>(0), row.as<int>(1)}, row.as<int>(2), row.text(3)});
        page.skipped = row.as<std::size_t>(4) - 1;
      },
      save_id, before_id, most);
  std::ranges::reverse(page.notices);
  return page;
}

}  // namespace guandu::storage

#include "shared/world/events/table.hpp"

#include <algorithm>

#include "shared/world/events/syntax.hpp"

namespace guandu::world {

EventTable::EventTable(const std::vector<EventRow>& rows) {
  for (const EventRow& row : rows) insert(row);
}

void EventTable::insert(const EventRow& row) {
  const auto place = std::ranges::partition_point(entries_, [&](const auto& entry) {
    return std::pair(row.priority, entry->row.id) < std::pair(entry->row.priority, row.id);
  });
  auto compiled = std::make_shared<const CompiledRow>(compile(row, RowKind::stored));
  entries_.insert(place, std::make_shared<const Entry>(Entry{row, std::move(compiled)}));
}

bool EventTable::erase(int id) {
  return std::erase_if(entries_, [&](const auto& entry) { return entry->row.id == id; }) > 0;
}

EventTable::Entries EventTable::for_target(EventTarget target) const {
  Entries found;
  std::ranges::copy_if(entries_, std::back_inserter(found),
                       [&](const auto& entry) { return entry->row.target == target; });
  return found;
}

std::vector<EventRow> EventTable::rows() const {
  std::vector<EventRow> rows;
  rows.reserve(entries_.size());
  for (const auto& entry : entries_) rows.push_back(entry->row);
  std::ranges::sort(rows, {}, &EventRow::id);
  return rows;
}

int EventTable::highest_id() const {
  int highest = 0;
  for (const auto& entry : entries_) highest = std::max(highest, entry->row.id);
  return highest;
}

}  // namespace guandu::world

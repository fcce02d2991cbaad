#pragma once

#include <memory>
#include <vector>

#include "shared/content/event_row.hpp"

namespace guandu::world {

struct CompiledRow;

// A save's event rows, each parsed once. Copies share what has been parsed.
class EventTable {
 public:
  struct Entry {
    EventRow row;
    std::shared_ptr<const CompiledRow> compiled;
  };
  using Entries = std::vector<std::shared_ptr<const Entry>>;

  EventTable() = default;
  // A row that makes no sense is kept, and halts the dispatch that meets it.
  explicit EventTable(const std::vector<EventRow>& rows);

  void insert(const EventRow& row);
  // False if it was not there.
  bool erase(int id);

  // By descending priority, then ascending id.
  Entries for_target(EventTarget target) const;
  // By ascending id.
  std::vector<EventRow> rows() const;
  std::size_t size() const { return entries_.size(); }
  int highest_id() const;

 private:
  // In the order of dispatch.
  Entries entries_;
};

}  // namespace guandu::world

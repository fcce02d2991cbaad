#include "server/rooms/intervention.hpp"

#include <algorithm>
#include <map>

namespace guandu::server {

MaybeError amend_save(Intervention& intervention, Amendable& save, storage::SaveChanges& changes) {
  std::map<int, EventRow> before;
  for (const EventRow& row : save.rows) {
    before.emplace(row.id, row);
    save.last_event_id = std::max(save.last_event_id, row.id);
  }
  if (MaybeError error = intervention.amend(save, intervention.entry)) return error;

  for (const EventRow& row : save.rows) {
    const auto old = before.extract(row.id);
    if (!old || old.mapped() != row) changes.amended_rows.push_back(row);
  }
  for (const auto& removed : before) changes.ledger.deleted_rows.push_back(removed.first);
  changes.checkpoint_first = "before " + intervention.entry.action;
  return std::nullopt;
}

}  // namespace guandu::server

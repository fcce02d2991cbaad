// An admin's change to a room. It waits until no month is being played, and is committed together
// with its audit entry.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/runtime/refusal.hpp"
#include "shared/content/event_row.hpp"
#include "shared/content/flags.hpp"
#include "storage/records.hpp"

namespace guandu::server {

// A copy of the parts of a save that an admin can change.
struct Amendable {
  std::string name;
  // Unset in a conquest.
  std::optional<int> gold;
  Flags flags;
  std::vector<EventRow> rows;
  // No row has ever had a higher id.
  int last_event_id = 0;
};

struct Intervention {
  // Called on the room's thread; it may add to the entry. Without it, the room's game is ended.
  std::function<MaybeError(Amendable& save, storage::AuditEntry& entry)> amend;
  storage::AuditEntry entry;
  // Called once, after the commit or instead of it.
  std::function<void(MaybeError)> done;
};

// Amends `save`. If that succeeds, adds the rows that differ and a checkpoint to `changes`.
MaybeError amend_save(Intervention& intervention, Amendable& save, storage::SaveChanges& changes);

// A loaded room at a glance.
struct RoomSummary {
  std::string id;
  std::string kind;
  std::string title;
  std::string stage;
  std::vector<std::string> players;
  std::size_t connections = 0;
};

}  // namespace guandu::server

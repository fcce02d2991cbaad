// Reaching the save that a call's `save` argument names. Each throws Refused if there is none.
#pragma once

#include <memory>
#include <optional>

#include "server/admin/api/call.hpp"
#include "server/rooms/intervention.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::admin {

// As the list of saves shows it.
Json find_save(const Call& call, storage::Inquiry& inquiry);
void require_save(const Call& call);

// As it was last committed.
struct OpenedSave {
  storage::StoredSave stored;
  std::shared_ptr<const Pack> pack;
  // A conquest's has only its world and its flags.
  campaign::Progress progress;

  bool is_conquest() const { return stored.row.conquest.has_value(); }
  // Without cities if the save has no world.
  const WorldMap& map() const;
};

OpenedSave open_save(const Call& call);

// Has the room of the entry's subject do it, and waits for the commit.
void intervene(const Call& call, server::Intervention intervention);

}  // namespace guandu::admin

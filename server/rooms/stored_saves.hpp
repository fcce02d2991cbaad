#pragma once

#include <memory>
#include <span>
#include <string>

#include "server/runtime/services.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::server {

// These two throw std::runtime_error if what is stored is damaged.
campaign::Progress progress_in(const storage::StoredSave& save, const Pack& pack);
world::World world_in(const std::string& state, const world::World& dated);

// Notes why in the row, for the players, and in the log.
void stop_calendar(storage::SaveRow& row, const std::string& save_id, std::string_view why);

// Every snapshot and export carries the whole chronicle, and an export has to fit an import.
bool chronicle_has_room(std::span<const world::Notice> history,
                        std::span<const world::Notice> more);

// The save file, from the database, which alone has the event rows in step with the rest.
// `ticket` is held until the work is done.
void export_save(const Services& services, const std::string& save_id,
                 std::shared_ptr<const Pack> pack, std::shared_ptr<void> ticket,
                 storage::Done<std::string> done);

}  // namespace guandu::server

#pragma once

#include <memory>
#include <span>
#include <string>

#include "server/runtime/services.hpp"
#include "shared/campaign/progress.hpp"

namespace guandu::server {

// Throws std::runtime_error if the row is damaged.
campaign::Progress progress_in(const storage::SaveRow& row, const Pack& pack);

// Every snapshot and export carries the whole chronicle, and an export has to fit an import.
bool chronicle_has_room(std::span<const world::Notice> history,
                        std::span<const world::Notice> more);

// The save file, from the database, which alone has the event rows in step with the rest.
// `ticket` is held until the work is done.
void export_save(const Services& services, const std::string& save_id,
                 std::shared_ptr<const Pack> pack, std::shared_ptr<void> ticket,
                 storage::Done<std::string> done);

}  // namespace guandu::server

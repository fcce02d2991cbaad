// The SQL for a save's checkpoints. Private to storage.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "storage/admin_store.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

// Of the save as it is stored. `kind` is as in the table. Unset if there is no such save.
std::optional<std::int64_t> take_checkpoint(Database& database, const std::string& save_id,
                                            std::string_view kind, const std::string& label);

// Once the changes have been written: a campaign gets one as it sets out, a conquest each January.
void checkpoint_if_due(Database& database, const std::string& save_id, const SaveChanges& changes);

// Unset if there is no such checkpoint.
std::optional<Rollback> return_to_checkpoint(Transaction& in, const std::string& save_id,
                                             std::int64_t checkpoint);

}  // namespace guandu::storage

// The content that a server last took up, as the database has it. Both block, and throw
// Unavailable.
#pragma once

#include <optional>
#include <string>

#include "shared/pack/load.hpp"
#include "storage/stores.hpp"

namespace guandu::admin {

// Unset if no server has been started on it.
std::optional<std::string> stored_content_hash(const storage::Stores& stores);
// Without a pack if this version cannot read it.
pack::Loaded stored_content(const storage::Stores& stores, const std::string& hash);

}  // namespace guandu::admin

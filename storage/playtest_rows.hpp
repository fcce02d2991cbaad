// Private to storage.
#pragma once

#include <string>

#include "storage/writer.hpp"

namespace guandu::storage {

// All but the account's `kept` newest, with the content that only they had pinned.
void erase_playtests_of(Transaction& in, const std::string& account_id, int kept);

}  // namespace guandu::storage

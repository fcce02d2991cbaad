// Statements and texts in the form that PostgreSQL takes. Private to storage.
#pragma once

#include <string>
#include <string_view>

namespace guandu::storage {

// From the shared SQL that database.hpp describes. It is the server's own, never a user's.
std::string for_postgres(std::string_view sql);

// A zero byte, or one that is not UTF-8, becomes U+FFFD: PostgreSQL's text can hold neither.
std::string storable(std::string_view text);

}  // namespace guandu::storage

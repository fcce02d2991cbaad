// What `--db` names: the path of an SQLite file, or the URL of a PostgreSQL database.
#pragma once

#include <optional>
#include <string>

namespace guandu::storage {

bool is_url(const std::string& location);

// The URL without its password or its options; unset if it is malformed.
std::optional<std::string> place_in(const std::string& url);

// For messages, with no password in it.
std::string shown(const std::string& location);

}  // namespace guandu::storage

#include "storage/postgres/wording.hpp"

#include <utf8proc.h>

#include <cctype>

namespace guandu::storage {

std::string for_postgres(std::string_view sql) {
  std::string translated;
  int parameters = 0;
  const auto skips = [&](std::string_view start) {
    if (!sql.starts_with(start)) return false;
    sql.remove_prefix(start.size());
    return true;
  };
  while (!sql.empty()) {
    if (skips("/*pg") || skips("*/")) continue;
    if (skips("LIMIT -1")) {
      translated += "LIMIT ALL";
    } else if (skips("?")) {
      const bool numbered = !sql.empty() && std::isdigit(static_cast<unsigned char>(sql[0])) != 0;
      translated += numbered ? "$" : '$' + std::to_string(++parameters);
    } else {
      translated += sql.front();
      sql.remove_prefix(1);
    }
  }
  return translated;
}

std::string storable(std::string_view text) {
  std::string kept;
  kept.reserve(text.size());
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &letter);
    kept += length > 0 && letter != 0 ? text.substr(0, length) : "\uFFFD";
    text.remove_prefix(length > 0 ? length : 1);
  }
  return kept;
}

}  // namespace guandu::storage

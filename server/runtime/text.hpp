#pragma once

#include <string>
#include <string_view>

#include "guandu/v1/common.pb.h"
#include "shared/base/result.hpp"

namespace guandu::server {

inline constexpr int longest_account_name = 32;
inline constexpr int longest_save_name = 80;
inline constexpr int longest_chat_line = 500;

// The name without the space around it. It may be in any script, but must be one visible line of
// at most `longest` code points.
Result<std::string, v1::Error> checked_name(std::string_view name, int longest);

// The same for a line of chat.
Result<std::string, v1::Error> checked_text(std::string_view text);

// What two names share if they differ only in case, in Unicode's spelling of the same letters, in
// invisible characters or in the spaces between words.
std::string name_key(std::string_view name);

// In one spelling, whatever keyboard it was typed on.
Result<std::string, v1::Error> checked_password(std::string_view password);

// For instance names and request keys: 1 to 64 ASCII letters, digits, `-` or `_`.
bool is_plain_key(std::string_view key);

// With control characters and invalid UTF-8 spelt out, so that it is safe in a log or a terminal.
std::string printable(std::string_view text);

// In a terminal, where some letters are wide and some marks take no room.
int columns_taken_by(std::string_view text);

}  // namespace guandu::server

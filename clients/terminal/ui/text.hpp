#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace guandu::terminal {

// Whatever could steer a terminal or reorder a line, and whatever is not UTF-8, becomes U+FFFD.
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view text);

// In columns: 0 for a combining mark, 2 for a wide character.
int columns(char32_t letter);
int columns(std::string_view text);

// Cut or padded to exactly `width` columns.
std::string fit(std::string_view text, int width);
// Breaks at spaces where it can. Gives at least one line.
std::vector<std::string> wrap(std::string_view text, int width);
// Leaves out the empty parts.
std::string join(const std::vector<std::string>& parts, std::string_view between = ", ");

}  // namespace guandu::terminal

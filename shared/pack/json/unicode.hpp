#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace guandu::pack {

struct Decoded {
  // UTF-8 without a byte-order mark; after a fault, the part before it.
  std::string text;
  // Empty if all of it could be read.
  std::string fault;
};

// Reads UTF-8, or UTF-16 or UTF-32 that begins with a byte-order mark.
Decoded decode(std::string_view bytes);

struct CodePoint {
  // Negative for a byte that is not UTF-8.
  int value = -1;
  std::size_t bytes = 1;
};

CodePoint first_code_point(std::string_view text);
void append_code_point(std::string& text, int code_point);

// Spaces of every width, and the marks that show as nothing.
bool is_blank(int code_point);
bool is_control(int code_point);

// What a reader sees as single characters: an emoji or a letter with its accents is one.
std::vector<std::string_view> characters_of(std::string_view text);
// With accents joined to their letters (NFC), as some systems do not store file names.
std::string composed(std::string_view text);
// Composed, in lower case, and with full-width letters narrowed.
std::string folded(std::string_view text);

// With control characters and stray bytes spelt out.
std::string printable(std::string_view text);
// For a message: printable, cut short if long, and between backticks.
std::string ticked(std::string_view text);

}  // namespace guandu::pack

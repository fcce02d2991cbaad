#include "clients/terminal/ui/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cwchar>

namespace guandu::terminal {
namespace {

constexpr char32_t replacement = 0xfffd;

bool is_harmless(utf8proc_int32_t letter) {
  const utf8proc_category_t kind = utf8proc_category(letter);
  const bool reorders =
      (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
  return !reorders && kind != UTF8PROC_CATEGORY_CC && kind != UTF8PROC_CATEGORY_ZL &&
         kind != UTF8PROC_CATEGORY_ZP;
}

// How many of the first letters fit.
std::size_t fitting(std::u32string_view letters, int width) {
  std::size_t count = 0;
  for (; count < letters.size(); ++count) {
    width -= columns(letters[count]);
    if (width < 0) break;
  }
  return count;
}

}  // namespace

std::u32string decode(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) {
    utf8proc_int32_t letter = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &letter);
    if (letter == '\n' || letter == '\t') letter = ' ';
    letters += size > 0 && is_harmless(letter) ? static_cast<char32_t>(letter) : replacement;
    text.remove_prefix(size > 0 ? size : 1);
  }
  return letters;
}

std::string encode(std::u32string_view text) {
  std::string bytes;
  for (const char32_t letter : text) {
    std::array<utf8proc_uint8_t, 4> buffer{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), buffer.data());
    bytes.append(buffer.begin(), buffer.begin() + size);
  }
  return bytes;
}

// By the C library, because curses goes by it. What it cannot print is shown as one `?`.
int columns(char32_t letter) {
  const int width = wcwidth(static_cast<wchar_t>(letter));
  return width < 0 ? 1 : width;
}

int columns(std::string_view text) {
  int width = 0;
  for (const char32_t letter : decode(text)) width += columns(letter);
  return width;
}

std::string fit(std::string_view text, int width) {
  if (width <= 0) return "";
  std::u32string letters = decode(text);
  if (fitting(letters, width) < letters.size()) {
    letters = letters.substr(0, fitting(letters, width - 1)) + U'…';
  }
  const std::string kept = encode(letters);
  return kept + std::string(width - columns(kept), ' ');
}

std::vector<std::string> wrap(std::string_view text, int width) {
  const std::u32string letters = decode(text);
  std::u32string_view rest = letters;
  std::vector<std::string> lines;
  do {
    std::size_t end = std::max<std::size_t>(fitting(rest, width), 1);
    if (end < rest.size()) {
      const auto space = rest.rfind(U' ', end);
      if (space != std::u32string_view::npos && space > 0) end = space;
    }
    lines.push_back(encode(rest.substr(0, end)));
    rest.remove_prefix(std::min(rest.find_first_not_of(U' ', end), rest.size()));
  } while (!rest.empty());
  return lines;
}

std::string join(const std::vector<std::string>& parts, std::string_view between) {
  std::string whole;
  for (const std::string& part : parts) {
    if (!whole.empty() && !part.empty()) whole += between;
    whole += part;
  }
  return whole;
}

}  // namespace guandu::terminal

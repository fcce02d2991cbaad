#include "server/runtime/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

#include "server/runtime/refusal.hpp"

namespace guandu::server {
namespace {

struct Character {
  // Negative for a byte that is not UTF-8.
  utf8proc_int32_t code;
  std::string_view bytes;
};

std::vector<Character> characters_of(std::string_view text) {
  std::vector<Character> characters;
  while (!text.empty()) {
    utf8proc_int32_t code = -1;
    const auto read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
    const std::size_t length = read > 0 ? static_cast<std::size_t>(read) : 1;
    characters.push_back({code, text.substr(0, length)});
    text.remove_prefix(length);
  }
  return characters;
}

// Also line breaks, and the marks that turn the text after them around.
bool is_control(const Character& character) {
  const utf8proc_int32_t code = character.code;
  return code < 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

bool is_space(const Character& character) {
  return character.code >= 0 && utf8proc_category(character.code) == UTF8PROC_CATEGORY_ZS;
}

bool is_visible(const Character& character) {
  return !is_space(character) && utf8proc_charwidth(character.code) > 0 &&
         !utf8proc_get_property(character.code)->ignorable;
}

Result<std::string, v1::Error> checked_line(std::string_view line, int longest, Refusal refusal,
                                            std::string_view noun) {
  std::vector<Character> characters = characters_of(line);
  while (!characters.empty() && is_space(characters.back())) characters.pop_back();
  characters.erase(characters.begin(), std::ranges::find_if_not(characters, is_space));

  if (std::ranges::any_of(characters, is_control)) {
    return error_for(refusal,
                     fmt::format("A {} cannot hold line breaks or control characters.", noun));
  }
  if (std::ranges::none_of(characters, is_visible)) {
    return error_for(refusal, fmt::format("A {} cannot be blank.", noun));
  }
  if (std::ssize(characters) > longest) {
    return error_for(refusal, fmt::format("A {} can have at most {} characters.", noun, longest));
  }
  return std::string(characters.front().bytes.begin(), characters.back().bytes.end());
}

// Empty for invalid UTF-8.
std::string normalised(std::string_view text, int more_options = 0) {
  utf8proc_uint8_t* mapped = nullptr;
  const int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | more_options;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 static_cast<utf8proc_ssize_t>(text.size()), &mapped,
                                 static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
  if (size <= 0) return {};
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

}  // namespace

Result<std::string, v1::Error> checked_name(std::string_view name, int longest) {
  return checked_line(name, longest, Refusal::bad_name, "name");
}

Result<std::string, v1::Error> checked_text(std::string_view text) {
  return checked_line(text, longest_chat_line, Refusal::bad_text, "message");
}

// Twice, for a letter that decomposes can leave a capital behind.
std::string name_key(std::string_view name) {
  constexpr int folding = UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  const std::string folded = normalised(normalised(name, folding), folding);
  std::string key;
  bool after_space = false;
  for (const Character& character : characters_of(folded)) {
    if (is_space(character)) {
      after_space = !key.empty();
      continue;
    }
    if (std::exchange(after_space, false)) key += ' ';
    key += character.bytes;
  }
  return key;
}

Result<std::string, v1::Error> checked_password(std::string_view password) {
  // Putting accents in order takes the square of their number.
  constexpr std::size_t longest_typed_password = 4096;
  if (password.size() > longest_typed_password) return error_for(Refusal::bad_password);
  std::string spelling = normalised(password);
  const std::size_t length = characters_of(spelling).size();
  if (length < 8 || length > 256) return error_for(Refusal::bad_password);
  return spelling;
}

bool is_plain_key(std::string_view key) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  return !key.empty() && key.size() <= 64 && key.find_first_not_of(plain) == std::string_view::npos;
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const Character& character : characters_of(text)) {
    if (!is_control(character)) {
      safe += character.bytes;
      continue;
    }
    for (const char byte : character.bytes) {
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
  }
  return safe;
}

int columns_taken_by(std::string_view text) {
  int columns = 0;
  for (const Character& character : characters_of(text)) {
    columns += character.code < 0 ? 1 : utf8proc_charwidth(character.code);
  }
  return columns;
}

}  // namespace guandu::server
